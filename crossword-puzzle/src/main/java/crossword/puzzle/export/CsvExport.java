package crossword.puzzle.export;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.Spreadsheet;
import java.util.ArrayList;
import java.util.List;

/** Writes a puzzle as a numbered CSV, which keeps its entries but has no place for a grid. */
public final class CsvExport {
  private CsvExport() {}

  public static String text(Puzzle puzzle) throws BadPuzzleException {
    List<List<Object>> rows = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      rows.add(List.of(direction.name(), "", ""));
      int before = rows.size();
      for (Entry entry :
          puzzle.entries().stream()
              .filter(each -> each.label().direction() == direction)
              .toList()) {
        Answer answer = entry.answer();
        if (entry.question().isEmpty()
            || !Answer.of(answer.text(), puzzle.language()).squares().equals(answer.squares())) {
          throw new BadPuzzleException(
              0,
              "A CSV cannot hold "
                  + entry.label()
                  + ": it has a rebus, punctuation or no question. Export an .ipuz.");
        }
        rows.add(
            List.of(
                entry.label().number(),
                answer.text(),
                entry.question()
                    + (answer.pattern() == null ? "" : " (" + answer.pattern() + ")")));
      }
      if (rows.size() == before) {
        throw new BadPuzzleException(
            0, "A numbered CSV needs an answer " + direction + ". Export an .ipuz.");
      }
    }
    return Spreadsheet.csv(rows);
  }
}
