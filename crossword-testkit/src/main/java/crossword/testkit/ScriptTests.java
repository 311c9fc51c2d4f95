package crossword.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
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
    List<Path> scripts = ScriptRunner.scriptsIn(folder);
    AtomicInteger skips = new AtomicInteger();
    return scripts.stream()
        .map(
            script ->
                dynamicTest(
                    script.toString(),
                    script.toUri(),
                    () -> {
                      ScriptResult result = runner.run(script);
                      if (result.status() == ScriptResult.Status.FAILED) {
                        Assertions.fail(result.detail());
                      } else if (result.status() == ScriptResult.Status.SKIPPED) {
                        Assertions.assertNotEquals(
                            scripts.size(),
                            skips.incrementAndGet(),
                            "Every script was skipped; this one because " + result.detail());
                        Assumptions.abort(result.detail());
                      }
                    }));
  }
}
