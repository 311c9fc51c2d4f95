package crossword.classroom.web;

import crossword.puzzle.BadPuzzleException;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * The thread that makes files and reads past rounds. That can take seconds, and must not delay a
 * command.
 */
public record Downloads(Executor thread) {
  /** Work that reads the disk or lays a board out. */
  public interface Work<T> {
    T call() throws IOException, BadPuzzleException;
  }

  public <T> CompletableFuture<T> run(Work<T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return work.call();
          } catch (IOException unreadable) {
            throw new CompletionException(unreadable);
          } catch (BadPuzzleException bad) {
            throw new IllegalArgumentException(bad.getMessage(), bad);
          }
        },
        thread);
  }
}
