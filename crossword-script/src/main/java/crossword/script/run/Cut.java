package crossword.script.run;

/** One way for the network to divide what a script sends. */
sealed interface Cut {
  /** Each step's bytes arrive in a read of their own. */
  record None() implements Cut {}

  /** One write arrives in two reads. Writes count from 0, in the order of the script. */
  record At(int write, int offset) implements Cut {}

  record ByteAtATime() implements Cut {}

  /** Writes that follow each other on one connection arrive in one read. */
  record Joined() implements Cut {}
}
