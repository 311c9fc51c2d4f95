package crossword.puzzle.export;

import crossword.puzzle.Entry;
import crossword.puzzle.format.Spreadsheet;
import crossword.puzzle.format.WrittenAnswer;
import java.util.ArrayList;
import java.util.List;

/** Writes entries as a word list, which keeps their other right answers but no grid. */
public final class ListExport {
  private ListExport() {}

  public static String text(List<Entry> entries) {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("Answer", "Question")));
    entries.forEach(
        entry ->
            rows.add(
                List.of(WrittenAnswer.write(entry.answer(), entry.question()), entry.question())));
    return Spreadsheet.csv(rows);
  }
}
