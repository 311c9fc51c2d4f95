package crossword.server.journal;

import java.util.List;
import java.util.function.Consumer;

/** Where rooms write down what has happened, before they tell anyone. */
public interface Journal {
  /** The journal of a server with no data file. It keeps nothing. */
  Journal NONE =
      new Journal() {
        @Override
        public long nextId() {
          return 1;
        }

        @Override
        public void write(List<Change> changes, Consumer<Boolean> done) {
          done.accept(true);
        }
      };

  /** Returns an id that no stored room or game has. */
  long nextId();

  /**
   * Commits the changes: stores all of them or none, after all earlier ones. It returns at once.
   * Later, on any thread, {@code done} is told whether they are safely stored.
   */
  void write(List<Change> changes, Consumer<Boolean> done);

  /** Returns false if even what was committed is lost, because the data file has gone. */
  default boolean keepsWhatWasCommitted() {
    return true;
  }
}
