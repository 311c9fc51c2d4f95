package crossword.testkit.sandbox;

import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A way of running students' programs. Several threads may use one. */
public interface Confinement extends AutoCloseable {
  /** The programs have the user's own rights. */
  Confinement NONE = (work, usesMaven) -> line -> new ShellCommand(line, work);

  /** Where one submission's programs run. */
  interface Cell {
    ShellCommand command(String line) throws IOException;

    /** Says which limit a program of this cell was stopped for, if any. */
    default Optional<String> limitPassed() {
      return Optional.empty();
    }
  }

  /** {@code work} is a copy that the programs may change, in a folder that is theirs alone. */
  Cell admit(Path work, boolean usesMaven) throws IOException, InterruptedException;

  @Override
  default void close() {}
}
