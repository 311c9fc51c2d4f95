package crossword.server.journal;

import java.util.List;
import java.util.function.Consumer;

/** Where rooms write down what they are about to announce. */
public interface Journal {
  /** Keeps nothing. */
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
   * Commits the changes together, after all earlier ones, without blocking. {@code done} then hears
   * whether they are safe, on any thread.
   */
  void write(List<Change> changes, Consumer<Boolean> done);
}
