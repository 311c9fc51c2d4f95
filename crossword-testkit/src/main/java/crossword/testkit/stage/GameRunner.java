package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.script.report.Outcome;
import crossword.script.run.Runner;
import java.nio.file.Path;
import java.time.Duration;

/** Runs scripts that may name one of this project's games and its puzzle. */
public record GameRunner(Target target, Framing framing, Duration timeout, boolean cutting) {
  public GameRunner(Target target) {
    this(target, Framing.LINES, Runner.USUAL_TIMEOUT, false);
  }

  public Outcome run(Path file) throws InterruptedException {
    try (GameSubject subject = new GameSubject(target, framing)) {
      return new Runner(subject, timeout, cutting).run(file);
    }
  }
}
