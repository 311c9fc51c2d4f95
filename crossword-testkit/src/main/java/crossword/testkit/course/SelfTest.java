package crossword.testkit.course;

import static java.util.stream.Collectors.joining;

import crossword.runtime.files.FileFaults;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import crossword.script.report.Screenful;
import crossword.testkit.course.Paper.Task;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.seeded.SeededScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A student's own run of the stages: in order, and only as far as the first failure. */
public record SelfTest(
    Course course, Assignment assignment, Path folder, Commands given, Consumer<String> out) {
  private static final String REPORT = "report.html";

  /** Returns whether every stage passes with each of the seeds. */
  public boolean run(List<Long> seeds) throws IOException, InterruptedException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("There is no folder " + folder + ".");
    }
    try (Submission submission =
        new Submission(
            given.orThoseOf(folder, course).forThisSystem(),
            Confinement.NONE.admit(folder.toAbsolutePath(), false))) {
      if (!builds(submission)) {
        return false;
      }
      Files.deleteIfExists(folder.resolve(REPORT));
      for (long seed : seeds) {
        if (seed != SeededScript.AS_WRITTEN) {
          out.accept((seeds.size() > 1 ? "Again, with seed " : "With seed ") + seed + ":");
        }
        for (CourseStage stage : assignment.stages()) {
          out.accept(stage.toString());
          if (!passes(submission, stage, seed)) {
            return false;
          }
        }
      }
    }
    congratulate();
    return true;
  }

  private boolean builds(Submission submission) throws InterruptedException {
    if (submission.needsBuilding()) {
      out.accept("Building...");
    }
    try {
      submission.build();
      return true;
    } catch (IOException failed) {
      String.valueOf(failed.getMessage()).lines().forEach(out);
      return false;
    }
  }

  private boolean passes(Submission submission, CourseStage stage, long seed)
      throws IOException, InterruptedException {
    try (Paper paper =
        new Paper(
            course,
            new Assignment(List.of(stage), assignment.weights(), assignment.ownScripts()),
            seed)) {
      for (Task task : paper.tasksOf(stage)) {
        Outcome outcome = submission.run(stage, task);
        if (outcome.status() != Outcome.Status.PASSED) {
          explain(outcome, stage, task.demand());
          out.accept("Repeat: " + paper.commandFor(stage, folder, given));
          return false;
        }
        out.accept("  PASS " + outcome.file());
      }
    } finally {
      submission.stopServer();
    }

    return true;
  }

  private void explain(Outcome failure, CourseStage stage, CourseStage.Demand demand)
      throws IOException {

    Screenful.of(failure).forEach(out);
    if (assignment.stages().size() > 1) {
      out.accept(progress(assignment.stages().indexOf(stage)));
    }
    stage.adviceOn(demand).forEach(out);
    if (failure.conversation() != null) {
      FileFaults.write(folder.resolve(REPORT), Ladder.page(List.of(failure)));
    }
    out.accept(
        "Read: "
            + Stream.of(stage.pageName(), failure.conversation() == null ? "" : REPORT)
                .filter(name -> !name.isEmpty())
                .map(name -> folder.resolve(name).normalize().toString())
                .collect(joining(" and ")));
  }

  private void congratulate() {
    List<CourseStage> stages = assignment.stages();
    int last = stages.get(stages.size() - 1).number();
    out.accept("");
    out.accept(stages.size() == 1 ? "Stage " + last + " passes." : progress(stages.size()));
    if (stages.equals(course.stages())) {
      out.accept(
          "You have built a server and a client. "
              + folder.resolve("pages/README.md").normalize()
              + " has further reading.");
    } else if (assignment.ownScripts().isEmpty() && last < course.stages().size()) {
      out.accept("Next: " + folder.resolve(course.stage(last + 1).pageName()).normalize());
    }
  }

  private String progress(int passed) {
    int all = assignment.stages().size();
    return "["
        + "#".repeat(passed)
        + ".".repeat(all - passed)
        + "] "
        + passed
        + " of "
        + all
        + " stages passed";
  }
}
