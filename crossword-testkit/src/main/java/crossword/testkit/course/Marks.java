package crossword.testkit.course;

import crossword.script.report.Outcome;
import java.util.List;

/**
 * What one submission earned: a mark for each script that it passed.
 *
 * @param note why whole stages could not be run, or empty
 */
record Marks(String name, List<OfStage> stages, String note) {
  /** {@code outcomes} has one for each of the stage's scripts. */
  record OfStage(CourseStage stage, List<Outcome> outcomes) {
    long earned() {
      return Outcome.count(outcomes, Outcome.Status.PASSED);
    }
  }

  long total() {
    return stages.stream().mapToLong(OfStage::earned).sum();
  }

  long possible() {
    return stages.stream().mapToLong(stage -> stage.outcomes().size()).sum();
  }

  /** The note's later lines are a program's output, which only the feedback has room for. */
  String shortNote() {
    return note.lines().findFirst().orElse("");
  }
}
