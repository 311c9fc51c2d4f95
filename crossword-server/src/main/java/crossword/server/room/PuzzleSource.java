package crossword.server.room;

import crossword.puzzle.Puzzle;
import java.util.concurrent.CompletableFuture;

/** Finds a puzzle for a new game, off the event loops. A failure's message is for the player. */
public interface PuzzleSource {
  CompletableFuture<Puzzle> pick();
}
