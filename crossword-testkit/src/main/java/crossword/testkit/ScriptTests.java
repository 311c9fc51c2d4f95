package crossword.testkit;

import crossword.script.report.JUnitTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns scripts into JUnit 5 tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> conversations() throws IOException {
 *   return ScriptTests.in(Path.of("src/test/scripts"), ScriptRunner.embedded());
 * }
 * }</pre>
 */
public final class ScriptTests {
  private ScriptTests() {}

  /** Returns a test for each script in and below the folder. If all are skipped, the last fails. */
  public static Stream<DynamicTest> in(Path folder, ScriptRunner runner) throws IOException {
    return JUnitTests.in(folder, runner::outcomeOf);
  }
}
