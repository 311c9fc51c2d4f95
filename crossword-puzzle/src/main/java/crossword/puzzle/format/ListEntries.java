package crossword.puzzle.format;

import crossword.puzzle.Answer;
import crossword.puzzle.Clue;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes clues of a list's rows, and tells in each answer what goes on the grid. */
final class ListEntries {

  private final ReadOptions reading;
  private final RowDoubts doubts;
  private final List<Clue> clues = new ArrayList<>();
  private final Map<String, Integer> lineOfAnswer = new HashMap<>();

  ListEntries(ReadOptions reading, RowDoubts doubts) {
    this.reading = reading;
    this.doubts = doubts;
  }

  List<Clue> clues() {
    return clues;
  }

  void addEdited(WordRow edit) {
    if (!edit.blank()) {
      doubts.remarks().table().add(edit);
      add(edit);
    }
  }

  void add(WordRow row) {
    formsOf(row)
        .ifPresent(
            forms ->
                Clues.of(
                        row.line(),
                        null,
                        forms.onGrid(),
                        row.question(),
                        reading.language(),
                        doubts)
                    .ifPresent(
                        clue ->
                            add(
                                row,
                                new Answer(
                                    clue.answer().squares(),
                                    clue.answer().pattern(),
                                    forms.alsoRight()))));
  }

  /** Returns nothing if the author must first say whether the answer is one form or several. */
  private Optional<WrittenAnswer> formsOf(WordRow row) {
    int line = row.line();
    WrittenAnswer several = WrittenAnswer.of(row.answer());
    Optional<String> sign = WrittenAnswer.doubtfulSign(row.answer(), row.question());
    if (sign.isEmpty() || doubts.settled().has(Setting.EITHER, line)) {
      return Optional.of(several);
    }
    WrittenAnswer whole = WrittenAnswer.whole(row.answer());
    if (doubts.settled().has(Setting.WHOLE, line) || onGrid(whole).equals(onGrid(several))) {
      return Optional.of(whole);
    }
    doubts.refuse(
        line,
        Remarks.quote(row.answer())
            + " has "
            + sign.get()
            + ". Is it one answer, or several that are each right?",
        new Reading(Setting.WHOLE, line, "put " + onGrid(whole) + " on the grid"),
        new Reading(
            Setting.EITHER,
            line,
            "put "
                + onGrid(several)
                + " on the grid, and accept "
                + Remarks.quote(several.alsoRight().get(0))
                + " too"));
    return Optional.empty();
  }

  private String onGrid(WrittenAnswer forms) {
    return Remarks.quote(Answer.of(forms.onGrid(), reading.language()).text());
  }

  private void add(WordRow row, Answer answer) {
    int line = row.line();
    clues.add(new Clue(line, null, row.answer(), answer, row.question()));
    if (!answer.alsoRight().isEmpty()) {
      doubts
          .remarks()
          .warnOfEntry(
              line,
              "The grid has "
                  + answer.text()
                  + ", and "
                  + Remarks.quote(answer.alsoRight().get(0))
                  + " is right too.");
    }
    Integer earlier = lineOfAnswer.putIfAbsent(answer.text(), line);
    if (earlier != null && reading.list().pick() == 0) {
      doubts
          .remarks()
          .warnOfEntry(
              line,
              Remarks.quote(row.answer())
                  + " is also on line "
                  + earlier
                  + ". Both are on the board.");
    }
  }
}
