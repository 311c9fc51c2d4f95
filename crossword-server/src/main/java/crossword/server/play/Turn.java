package crossword.server.play;

import crossword.server.game.Game;
import java.util.concurrent.Semaphore;

/**
 * One turn. It is immutable, so any thread may read it. Its semaphore has a single permit, which is
 * the right to end the turn. A move, the clock, a skip and a pause all try to take that permit. The
 * first one gets it, and the others give up at once: nothing ever waits for it.
 */
record Turn(int number, Game game, Semaphore permit) {
  /** Creates a turn that nobody can end until its permit is released. */
  Turn(int number, Game game) {
    this(number, game, new Semaphore(0));
  }

  int seat() {
    return game.seat();
  }
}
