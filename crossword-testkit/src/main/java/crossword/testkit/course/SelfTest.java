package crossword.testkit.course;

import crossword.runtime.files.FileFaults;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A student's own run of the stages: in order, and only as far as the first failure. */
public record SelfTest(Course course, Path folder, Commands given, Consumer<String> out) {
  private static final String REPORT = "report.html";

  /** Returns whether all of these stages pass. */
  public boolean run(List<CourseStage> stages) throws IOException, InterruptedException {
    try (Submission submission = new Submission(course, folder, given)) {
      if (!builds(submission)) {
        return false;
      }
      Files.deleteIfExists(folder.resolve(REPORT));
      for (CourseStage stage : stages) {
        out.accept(stage.toString());
        for (Path script : stage.scripts()) {
          Outcome outcome = submission.runFresh(script);
          if (outcome.status() != Outcome.Status.PASSED) {
            explain(outcome, stage, stages);
            return false;
          }
          out.accept("  PASS " + outcome.file());
        }
      }
    }
    out.accept("");
    int last = stages.get(stages.size() - 1).number();
    out.accept(stages.size() == 1 ? "Stage " + last + " passes." : progress(last));
    if (last < course.stages().size()) {
      out.accept("Next: " + folder.resolve(course.stage(last + 1).pageName()).normalize());
    } else if (stages.size() > 1) {
      out.accept(
          "You have built a server and a client. "
              + folder.resolve("pages/README.md").normalize()
              + " has further reading.");
    }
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

  private void explain(Outcome failure, CourseStage stage, List<CourseStage> stages)
      throws IOException {
    ("  FAIL " + failure.detail().replace("\n", "\n       ")).lines().forEach(out);
    out.accept("");
    if (stages.size() > 1) {
      out.accept(progress(stage.number() - 1));
    }
    stage.adviceOn(failure.file()).forEach(out);
    out.accept("Read: " + folder.resolve(stage.pageName()).normalize());
    if (failure.conversation() != null) {
      FileFaults.write(folder.resolve(REPORT), Ladder.page(List.of(failure)));
      out.accept("This conversation is drawn in " + folder.resolve(REPORT).normalize());
    }
  }

  private String progress(int passed) {
    int all = course.stages().size();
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
