package crossword.server.play;

import crossword.server.journal.Change;

/** What a running game reports to its room. Both methods are called on the room's loop. */
public interface GameEvents {
  /** The game has handed this change to the outbox, to be committed. */
  default void recorded(Change change) {}

  /** The last entry is finished, and that is safely stored. The room sends SCORE. */
  void gameOver();
}
