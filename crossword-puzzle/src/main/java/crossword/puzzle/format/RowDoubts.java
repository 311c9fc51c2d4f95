package crossword.puzzle.format;

import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.List;
import java.util.stream.Stream;

/** Asks about single rows, unless their author has already answered. */
record RowDoubts(Settled settled, Remarks remarks) {

  /**
   * For a row that cannot be played as it is. {@code others} are readings beside leaving it out.
   */
  void refuse(int line, String cause, Reading... others) {
    if (settled.has(Setting.LEAVE_OUT, line)) {
      remarks.warn(line, "Left out this row. " + cause);
    } else {
      remarks.ask(
          line,
          cause,
          Stream.concat(
                  Stream.of(others),
                  Stream.of(new Reading(Setting.LEAVE_OUT, line, "leave this row out")))
              .toList());
    }
  }

  /** For a row that may have been misread. Returns whether it is to be played as it stands. */
  boolean keeps(int line, String sign, String keeping, Reading... others) {
    if (settled.has(Setting.KEEP, line)) {
      return true;
    }
    refuse(
        line,
        sign,
        Stream.concat(Stream.of(others), Stream.of(new Reading(Setting.KEEP, line, keeping)))
            .toArray(Reading[]::new));
    return false;
  }

  /** For the n-th entry of a grid, which has no line and cannot be left out. */
  void askOfEntry(int n, String sign) {
    if (!settled.has(Setting.KEEP, n)) {
      remarks.ask(0, sign, List.of(new Reading(Setting.KEEP, n, "play it as it is")));
    }
  }
}
