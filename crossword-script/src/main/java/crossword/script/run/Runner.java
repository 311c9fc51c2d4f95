package crossword.script.run;

import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.ScriptParser;
import crossword.script.report.Outcome;
import crossword.script.split.Search;
import crossword.script.split.Send;
import crossword.script.split.Split;
import crossword.script.split.Trial;
import crossword.script.split.Tried;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import crossword.script.stage.Watchdog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs scripts against one subject: whole, and then split in many ways if that is asked for. */
public record Runner(Subject subject, Duration timeout, boolean cutting) {
  public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(5);

  private record Attempt(
      List<Send> sends,
      Optional<String> fault,
      Map<String, List<byte[]>> output,
      Optional<String> sharedBuffersKept,
      Outcome.Conversation conversation)
      implements Trial {}

  /** Whatever is wrong with the script or with the subject is in the outcome. */
  public Outcome run(Path file) throws InterruptedException {
    return run(file, null);
  }

  /** Given {@code text}, it runs that, and {@code file} only names it in messages. */
  public Outcome run(Path file, @Nullable String text) throws InterruptedException {
    try {
      return run(text == null ? ScriptParser.parse(file) : ScriptParser.parse(file, text));
    } catch (ScriptFault fault) {
      return Outcome.notRun(file, Outcome.Status.FAILED, fault.in(file));
    }
  }

  public Outcome run(Script script) throws InterruptedException {
    Path file = script.file();
    long started = System.nanoTime();
    Outcome outcome;
    try {

      Optional<String> lack = subject.lacks(script);
      outcome =
          lack.isPresent()
              ? Outcome.notRun(file, Outcome.Status.SKIPPED, lack.get())
              : new Attempts(script, subject.dialect(script)).judge();
    } catch (ScriptFault fault) {
      outcome = Outcome.notRun(file, Outcome.Status.FAILED, fault.in(file));
    } catch (IOException | IllegalArgumentException fault) {
      String words = String.valueOf(fault.getMessage());
      outcome = Outcome.notRun(file, Outcome.Status.FAILED, placed(file, words));
    }
    return outcome.after(Duration.ofNanos(System.nanoTime() - started));
  }

  private static String placed(Path file, String words) {
    return words.startsWith(file + ":") ? words : file + ": " + words;
  }

  /** All the runs of one script. */
  private final class Attempts {
    private final Search<Attempt> search = new Search<>("The script", this::attempt);
    private final Script script;
    private final Dialect dialect;
    private volatile @Nullable Transcript latest;

    Attempts(Script script, Dialect dialect) {
      this.script = script;
      this.dialect = dialect;
    }

    Outcome judge() throws IOException, InterruptedException {
      int effort = cutting ? subject.effort() : 0;
      try {
        Search.Verdict<Attempt> verdict =
            subject.isLive() ? search.run(effort) : Watchdog.run(timeout, () -> search.run(effort));
        return outcome(verdict.failure(), verdict.trial().conversation(), verdict.tried());
      } catch (Watchdog.Stuck stuck) {
        Transcript transcript = latest;
        return outcome(
            Optional.of(stuck.getMessage() + search.whereItIs()),
            transcript == null ? null : conversation(transcript, List.of()),
            search.triedSoFar());
      }
    }

    private Attempt attempt(Split split) throws IOException, InterruptedException {
      try (Stage stage = subject.open(script, timeout)) {
        boolean first = latest == null;
        latest = stage.transcript();
        Sender sender = new Sender(stage, split);
        Optional<String> fault = Optional.empty();
        Map<String, List<byte[]>> output = Map.of();
        try (ScriptRun run = new ScriptRun(script, stage, dialect, sender)) {
          run.performSteps();
          output = cutting && subject.comparesOutput() ? run.output() : output;
          fault = (first ? stage.strayWork() : fault).or(stage::finish);
        } catch (ScriptFault failed) {
          fault =
              (first ? stage.strayWork() : fault).or(() -> Optional.of(failed.in(script.file())));
        }
        stage.transcript().end();
        return new Attempt(
            sender.sends(),
            fault,
            output,
            stage.sharedBuffersKept(),
            conversation(stage.transcript(), fault.isEmpty() ? List.of() : stage.programReport()));
      } catch (ScriptFault notOpened) {
        throw new IOException(notOpened.in(script.file()), notOpened);
      }
    }

    private Outcome.Conversation conversation(Transcript transcript, List<String> programReport) {
      return new Outcome.Conversation(
          script.about(), script.forClients(), transcript, programReport);
    }

    private Outcome outcome(
        Optional<String> failure, Outcome.@Nullable Conversation conversation, Tried tried) {
      return new Outcome(
          script.file(),
          failure.isEmpty() ? Outcome.Status.PASSED : Outcome.Status.FAILED,
          failure.map(words -> placed(script.file(), words)).orElse(""),
          conversation,
          tried,
          Duration.ZERO);
    }
  }

  /** Returns why a script is for the other side than the subject, if it is. */
  public static Optional<String> wrongSide(Script script, boolean subjectIsClient) {
    if (script.forClients() == subjectIsClient) {
      return Optional.empty();
    }
    return Optional.of(
        script.forClients()
            ? "it tests a client"
            : "it tests a server; a client's script starts with \"for clients\"");
  }
}
