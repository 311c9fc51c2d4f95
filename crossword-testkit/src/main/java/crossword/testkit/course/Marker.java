package crossword.testkit.course;

import static java.util.stream.Collectors.joining;

import crossword.runtime.files.Folders;
import crossword.script.report.Outcome;
import crossword.testkit.course.Paper.Task;
import crossword.testkit.handin.HandIn;
import crossword.testkit.handin.Likeness;
import crossword.testkit.handin.Repairs;
import crossword.testkit.handin.Unpacking;
import crossword.testkit.sandbox.Confinement;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** Runs a paper against a copy of a hand-in. Several threads may use one marker. */
final class Marker {
  /** {@code code} is empty if the hand-in could not be unpacked. */
  record Marked(HandIn handIn, Marks marks, Optional<Likeness> code, Commands commands) {}

  private final Course course;
  private final Paper paper;
  private final Commands given;
  private final Confinement confinement;
  private final InstantSource clock;
  private final Duration allowed;

  /** A build keeps a core busy, while a script mostly waits. */
  private final Semaphore builds = new Semaphore(Runtime.getRuntime().availableProcessors());

  /** No script is begun after a submission has had the {@code allowed} time. */
  Marker(
      Course course,
      Paper paper,
      Commands given,
      Confinement confinement,
      InstantSource clock,
      Duration allowed) {
    this.course = course;
    this.paper = paper;
    this.given = given;
    this.confinement = confinement;
    this.clock = clock;
    this.allowed = allowed;
  }

  /**
   * Whatever is wrong with the hand-in is in its note. Its files are read before any of it runs.
   */
  Marked mark(HandIn handIn) throws IOException, InterruptedException {
    Path scratch = Folders.temporary("crossword-marking");
    Optional<Likeness> code = Optional.empty();
    Commands commands = given;
    try {
      Path found =
          Unpacking.workOf(
              handIn,
              Files.createDirectory(scratch.resolve("unpacked")),
              folder -> given.findWorkIn(folder, course));
      Path work = Files.move(found, scratch.resolve("work"));
      Repairs.mend(work);
      code = Optional.of(Likeness.of(work));
      commands = given.orThoseOf(work, course).forThisSystem();
      Confinement.Cell cell = confinement.admit(work, commands.useMaven());
      try (Submission submission = new Submission(commands, cell)) {
        return new Marked(
            handIn,
            new Sitting(submission, build(submission).plus(allowed)).marks(cell),
            code,
            commands);
      }
    } catch (IOException | RuntimeException fault) {
      String reason =
          fault instanceof IOException
              ? String.valueOf(fault.getMessage())
              : "It could not be marked: " + fault;
      return new Marked(
          handIn,
          new Marks(
              ofEachStage((stage, task) -> notRun(task, "")),
              reason.replace(scratch + File.separator, "")),
          code,
          commands);
    } finally {
      Folders.delete(scratch);
    }
  }

  private interface Examiner {
    Outcome run(CourseStage stage, Task task) throws InterruptedException;
  }

  private List<Marks.OfStage> ofEachStage(Examiner examiner) throws InterruptedException {
    List<Marks.OfStage> stages = new ArrayList<>();
    for (CourseStage stage : paper.assignment.stages()) {
      List<Marks.OfScript> scripts = new ArrayList<>();
      for (Task task : paper.tasksOf(stage)) {
        scripts.add(new Marks.OfScript(task.demand(), examiner.run(stage, task)));
      }
      stages.add(
          new Marks.OfStage(
              stage,
              paper.assignment.weightOf(stage),
              paper.commandFor(stage, Path.of(""), given),
              scripts));
    }
    return stages;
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

  private static Outcome notRun(Task task, String reason) {
    return Outcome.notRun(task.name(), Outcome.Status.SKIPPED, reason);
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

    Marks marks(Confinement.Cell cell) throws InterruptedException {
      List<Marks.OfStage> stages = ofEachStage(this::run);
      return new Marks(
          stages,
          Stream.concat(cell.limitPassed().stream(), givenUp.values().stream())
              .distinct()
              .collect(joining(" ")));
    }

    private Outcome run(CourseStage stage, Task task) throws InterruptedException {
      boolean client = task.forClients();
      if (clock.instant().isAfter(deadline)) {
        givenUp.putIfAbsent(client, "The time for one submission ran out.");
      }
      String reason = givenUp.get(client);
      if (reason != null) {
        return notRun(task, reason);
      }
      Outcome outcome = submission.runForMarks(stage, task);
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
