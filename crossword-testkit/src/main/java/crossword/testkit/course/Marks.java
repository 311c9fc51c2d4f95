package crossword.testkit.course;

import crossword.script.report.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one submission earned. A stage's marks are shared equally among its scripts.
 *
 * @param note why whole stages could not be run, or empty
 */
record Marks(List<OfStage> stages, String note) {
  /** {@code repeat} is the command that runs the stage again with the same seed. */
  record OfStage(CourseStage stage, BigDecimal weight, String repeat, List<OfScript> scripts) {
    BigDecimal earned() {
      long passed = scripts.stream().filter(OfScript::passed).count();
      return plain(
          weight
              .multiply(BigDecimal.valueOf(passed))
              .divide(BigDecimal.valueOf(scripts.size()), 2, RoundingMode.HALF_UP));
    }

    OfStage withoutConversations() {
      return new OfStage(
          stage,
          weight,
          repeat,
          scripts.stream()
              .map(
                  script ->
                      new OfScript(
                          script.demand(),
                          Outcome.notRun(script.outcome().file(), script.outcome().status(), "")))
              .toList());
    }
  }

  record OfScript(CourseStage.Demand demand, Outcome outcome) {
    boolean passed() {
      return outcome.status() == Outcome.Status.PASSED;
    }
  }

  BigDecimal total() {
    return sum(stages.stream().map(OfStage::earned));
  }

  BigDecimal possible() {
    return sum(stages.stream().map(OfStage::weight));
  }

  static BigDecimal sum(Stream<BigDecimal> marks) {
    return plain(marks.reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  /** Returns the number as it is written: 10, and neither 10.00 nor 1E+1. */
  static BigDecimal plain(BigDecimal number) {
    return new BigDecimal(number.stripTrailingZeros().toPlainString());
  }

  /** The note's later lines are a program's output, which only the feedback has room for. */
  String shortNote() {
    return note.lines().findFirst().orElse("");
  }

  /** A whole class's conversations would fill the memory. */
  Marks withoutConversations() {
    return new Marks(stages.stream().map(OfStage::withoutConversations).toList(), note);
  }
}
