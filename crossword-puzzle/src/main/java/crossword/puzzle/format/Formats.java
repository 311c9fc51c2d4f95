package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordRow;
import crossword.puzzle.WordTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a file's format by its content, and reads it. A word list takes these steps. Each is
 * certain, or asks its author, with the {@link Reading}s to choose from:
 *
 * <ol>
 *   <li>bytes to text: {@link Decoding}
 *   <li>text to a table: {@link SeparatedText}, or {@link Workbook} for both steps
 *   <li>the header and the two columns: {@link Header} and {@link ColumnChoice}
 *   <li>each answer taken apart: {@link ListEntries}
 *   <li>a look for the signs of a misread, which every format gets: {@link LastCheck}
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
    Settled settled = reading.list().settled();
    if (Workbook.recognises(file)) {
      return Tables.read(Workbook.rows(file, settled, remarks), reading, remarks);
    }
    if (PuzFile.header(file) >= 0) {
      return checked(
          withEdits(PuzFile.read(file, reading, remarks), reading.list(), remarks),
          settled,
          remarks);
    }
    String text = file.length == 0 ? "" : Decoding.text(file, reading.encoding(), remarks);
    OtherFormats.refuseText(text);
    if (!IpuzFile.recognises(text)) {
      return Tables.read(SeparatedText.rows(text, settled, remarks), reading, remarks);
    }
    Draft.Grid grid = withEdits(IpuzFile.read(text, reading, remarks), reading.list(), remarks);
    return IpuzFile.isOurs(text) ? grid : checked(grid, settled, remarks);
  }

  private static Draft checked(Draft.Grid grid, Settled settled, Remarks remarks)
      throws BadPuzzleException {
    List<Clue> clues = new ArrayList<>();
    for (Entry entry : grid.puzzle().entries()) {
      clues.add(
          new Clue(
              clues.size() + 1,
              entry.label(),
              entry.answer().withBreaks(),
              entry.answer(),
              entry.question()));
    }
    RowDoubts doubts = new RowDoubts(settled, remarks);
    // An entry's place in a grid is no line of the file.
    Remarks byEntry = new Remarks(remarks.advice());
    LastCheck.signs(clues, byEntry)
        .forEach(sign -> doubts.askOfEntry(sign.clue().line(), sign.message()));
    byEntry.warnings().forEach(warning -> remarks.warn(0, warning.message()));
    remarks.stopAtFaults();
    return grid;
  }

  /** In an author's grid only the questions can be edited. */
  private static Draft.Grid withEdits(Draft.Grid grid, ListChoices choices, Remarks remarks) {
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
