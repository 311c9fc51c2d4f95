package crossword.script.report;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import crossword.script.language.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/** Turns scripts into JUnit tests. No other class needs JUnit to be there. */
public final class JUnitTests {
  /** Runs one script. */
  public interface Run {
    Outcome of(Path script) throws InterruptedException;
  }

  private JUnitTests() {}

  /** Returns a test for each script in and below the folder. If all are skipped, the last fails. */
  public static Stream<DynamicTest> in(Path folder, Run run) throws IOException {
    List<Path> scripts = Script.filesIn(folder);
    AtomicInteger notSkipped = new AtomicInteger(scripts.size());
    return scripts.stream()
        .map(
            script ->
                dynamicTest(
                    script.toString(), script.toUri(), () -> judge(run.of(script), notSkipped)));
  }

  private static void judge(Outcome outcome, AtomicInteger notSkipped) {
    if (outcome.status() == Outcome.Status.FAILED) {
      Assertions.fail(outcome.detail());
    } else if (outcome.status() == Outcome.Status.SKIPPED) {
      Assertions.assertNotEquals(
          0,
          notSkipped.decrementAndGet(),
          "Every script was skipped; this one because " + outcome.reason());
      Assumptions.abort(outcome.reason());
    } else if (outcome.tried().sampled()) {
      System.out.println(outcome.detail());
    }
  }
}
