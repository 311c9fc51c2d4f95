package crossword.server.room;

import crossword.server.game.Game;
import java.util.concurrent.Semaphore;

/**
 * One turn, which any thread may read. Its semaphore has a single permit: the right to end it. A
 * guess, the timer, a skip, a pause and a player's absence all compete for that permit, and nothing
 * ever waits for it.
 */
record Turn(int number, Game game, Semaphore permit) {
  /** Returns a turn that nobody can end until its permit is released. */
  Turn(int number, Game game) {
    this(number, game, new Semaphore(0));
  }

  int seat() {
    return game.seat();
  }
}
