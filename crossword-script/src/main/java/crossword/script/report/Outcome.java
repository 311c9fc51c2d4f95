package crossword.script.report;

import crossword.script.split.Tried;
import crossword.script.stage.Transcript;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one script ended.
 *
 * @param reason why it failed, starting with file and line, or why it was skipped; empty if it
 *     passed
 * @param conversation the run that failed, or else the one that was not cut; null if there was none
 */
public record Outcome(
    Path file,
    Status status,
    String reason,
    @Nullable Conversation conversation,
    Tried tried,
    Duration time) {
  /** A script is skipped if it needs what the subject cannot give. */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED
  }

  /** What passed between the runner and the subject, and what launched programs printed. */
  public record Conversation(
      String about, boolean forClients, Transcript transcript, List<String> programReport) {}

  public static Outcome notRun(Path file, Status status, String reason) {
    return new Outcome(file, status, reason, null, Tried.NOTHING, Duration.ZERO);
  }

  public Outcome after(Duration taken) {
    return new Outcome(file, status, reason, conversation, tried, taken);
  }

  /** Returns the reason and, for a failure, what led up to it. A pass says if cuts were sampled. */
  public String detail() {
    if (tried.sampled()) {
      return file + " passed, but is too long to cut at every byte. It had " + tried + ".";
    }
    return status == Status.FAILED && conversation != null
        ? reason + "\n" + FailureText.of(conversation)
        : reason;
  }

  public static long count(List<Outcome> outcomes, Status status) {
    return outcomes.stream().filter(outcome -> outcome.status() == status).count();
  }

  public static String summary(List<Outcome> outcomes) {
    return count(outcomes, Status.PASSED)
        + " passed, "
        + count(outcomes, Status.FAILED)
        + " failed, "
        + count(outcomes, Status.SKIPPED)
        + " skipped";
  }
}
