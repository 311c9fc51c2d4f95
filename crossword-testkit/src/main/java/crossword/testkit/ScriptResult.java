package crossword.testkit;

import java.nio.file.Path;
import java.time.Duration;

/**
 * How one script ended.
 *
 * @param detail why it failed, starting with file and line, or why it was skipped; empty if it
 *     passed
 */
public record ScriptResult(Path file, Status status, String detail, Duration time) {
  /** A script is skipped if it needs what a live program cannot give. */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED
  }
}
