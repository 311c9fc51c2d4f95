package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordRow;
import crossword.puzzle.WordTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a file's format by its content, and reads it. A word list takes these steps, and each stops
 * with the cause where it is unsure:
 *
 * <ol>
 *   <li>bytes to text: {@link Decoding}
 *   <li>text to a table: {@link SeparatedText}, or {@link Workbook} for both steps
 *   <li>the header and the two columns: {@link Header} and {@link ColumnChoice}
 *   <li>each cell cleaned: {@link WrittenAnswer}
 *   <li>a check that these are answers and questions: {@link Clues} and {@link Looks}
 * </ol>
 */
public final class Formats {
  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

  private Formats() {}

  public static Draft read(byte[] file, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    if (file.length > MAX_FILE_BYTES) {
      throw new BadPuzzleException(0, "A puzzle file may have 8 MiB at most.");
    }
    OtherFormats.refuseBytes(file);
    if (Workbook.recognises(file)) {
      return Tables.read(Workbook.rows(file, remarks), reading, remarks);
    }
    if (PuzFile.header(file) >= 0) {
      return withEdits(PuzFile.read(file, reading, remarks), reading.list(), remarks);
    }
    String text = file.length == 0 ? "" : Decoding.text(file, reading.encoding(), remarks);
    OtherFormats.refuseText(text);
    return IpuzFile.recognises(text)
        ? withEdits(IpuzFile.read(text, reading.language(), remarks), reading.list(), remarks)
        : Tables.read(SeparatedText.rows(text, remarks), reading, remarks);
  }

  /** In an author's grid only the questions can be edited. */
  private static Draft withEdits(Draft draft, ListChoices choices, Remarks remarks) {
    if (!(draft instanceof Draft.Grid grid)) {
      return draft;
    }
    Puzzle puzzle = grid.puzzle();
    remarks.table().begin(WordTable.Kind.GRID, List.of());
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : puzzle.entries()) {
      int line = entries.size() + 1;
      WordRow edit = choices.edits().get(line);
      String question = edit == null ? entry.question() : edit.question();
      remarks.table().add(new WordRow(line, entry.answer().withBreaks(), question));
      entries.add(new Entry(entry.label(), entry.row(), entry.column(), entry.answer(), question));
    }
    return new Draft.Grid(
        new Puzzle(
            puzzle.heading(),
            puzzle.language(),
            puzzle.width(),
            puzzle.height(),
            entries,
            puzzle.markings()));
  }
}
