package crossword.testkit.course;

import crossword.script.report.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;

/** Runs every stage against a submission. Several threads may use one marker. */
final class Marker {
  private final Course course;
  private final Commands given;
  private final InstantSource clock;
  private final Duration allowed;

  /** A build keeps a core busy, while a script mostly waits. */
  private final Semaphore builds = new Semaphore(Runtime.getRuntime().availableProcessors());

  /** No script is begun after a submission has had the {@code allowed} time. */
  Marker(Course course, Commands given, InstantSource clock, Duration allowed) {
    this.course = course;
    this.given = given;
    this.clock = clock;
    this.allowed = allowed;
  }

  Marks mark(Path folder) throws InterruptedException {
    String name = String.valueOf(folder.getFileName());
    try (Submission submission = new Submission(course, HandIns.workIn(folder, given), given)) {
      return new Sitting(submission, build(submission).plus(allowed)).marks(name);
    } catch (IOException fault) {
      String reason = String.valueOf(fault.getMessage());
      return new Marks(
          name,
          course.stages().stream()
              .map(
                  stage ->
                      new Marks.OfStage(
                          stage,
                          stage.scripts().stream().map(script -> notRun(script, "")).toList()))
              .toList(),
          reason);
    }
  }

  /** Returns when the submission's own time began, which is after its wait for a core. */
  private Instant build(Submission submission) throws IOException, InterruptedException {
    builds.acquire();
    try {
      Instant began = clock.instant();
      submission.build();
      return began;
    } finally {
      builds.release();
    }
  }

  private Outcome notRun(Path script, String reason) {
    return Outcome.notRun(Path.of(course.nameOf(script)), Outcome.Status.SKIPPED, reason);
  }

  /** The marking of one submission. */
  private final class Sitting {
    private final Submission submission;
    private final Instant deadline;

    /** Why no more scripts are run for the server (false) or the client (true). */
    private final Map<Boolean, String> givenUp = new TreeMap<>();

    Sitting(Submission submission, Instant deadline) {
      this.submission = submission;
      this.deadline = deadline;
    }

    Marks marks(String name) throws InterruptedException {
      List<Marks.OfStage> stages = new ArrayList<>();
      for (CourseStage stage : course.stages()) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Path script : stage.scripts()) {
          outcomes.add(run(script));
        }
        stages.add(new Marks.OfStage(stage, outcomes));
      }
      return new Marks(name, stages, String.join(" ", new LinkedHashSet<>(givenUp.values())));
    }

    private Outcome run(Path script) throws InterruptedException {
      boolean client = script.startsWith(course.scripts().resolve("core/clients"));
      if (clock.instant().isAfter(deadline)) {
        givenUp.putIfAbsent(client, "The time for one submission ran out.");
      }
      String reason = givenUp.get(client);
      if (reason != null) {
        return notRun(script, reason);
      }
      Outcome outcome = submission.runSharingServer(script);
      if (outcome.status() == Outcome.Status.SKIPPED) {
        givenUp.put(client, outcome.reason());
      } else if (!submission.hasConnected(client)) {
        givenUp.put(client, whyUnreachable(outcome, client));
      }
      return outcome;
    }
  }

  /** Gives the runner's reason without the script's name, and the program's last line. */
  private static String whyUnreachable(Outcome outcome, boolean client) {
    List<String> printed =
        outcome.conversation() == null ? List.of() : outcome.conversation().programReport();
    return (client
            ? "The client never connected."
            : "The server never listened. " + outcome.reason().replaceFirst("^\\S+ ", ""))
        + (printed.size() > 1
            ? " It printed last: " + printed.get(printed.size() - 1).replaceFirst("^\\s*\\| ", "")
            : "");
  }
}
