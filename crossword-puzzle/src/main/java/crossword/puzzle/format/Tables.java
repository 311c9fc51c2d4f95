package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Heading;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import java.util.List;

/** Reads rows, from text or a workbook, as whichever of the two kinds of table they are. */
final class Tables {
  private Tables() {}

  static Draft read(List<Row> all, ReadOptions reading, Remarks remarks) throws BadPuzzleException {
    if (all.isEmpty()) {
      throw new BadPuzzleException(1, "The file is empty.");
    }
    List<Row> rows = withoutMargin(all);
    Draft draft =
        NumberedTable.recognises(rows)
            ? NumberedTable.read(rows, reading.language(), remarks)
            : WordList.read(rows, reading, remarks);
    remarks.stopAtFaults();
    if (draft instanceof Draft.Words words && words.clues().size() > Puzzle.MAX_ENTRIES) {
      throw Row.tooMany(words.clues().get(Puzzle.MAX_ENTRIES).line());
    }
    return draft;
  }

  /** Drops the empty columns to the left of a table. A title may stand in them. */
  private static List<Row> withoutMargin(List<Row> rows) {
    int margin =
        rows.stream()
            .filter(row -> row.cells().size() > 1)
            .mapToInt(Tables::indent)
            .min()
            .orElse(0);
    return rows.stream().map(row -> row.from(Math.min(margin, indent(row)))).toList();
  }

  private static int indent(Row row) {
    return (int) row.cells().stream().takeWhile(String::isEmpty).count();
  }

  /** Makes a title and a note of the rows above a table. */
  static Heading title(List<Row> above, Remarks remarks) {
    for (Row row : above) {
      remarks.warn(
          row.line(), "Took " + Remarks.quote(row.text()) + " as a heading, not as an answer.");
    }
    return above.isEmpty()
        ? Heading.NONE
        : Heading.of(
            above.get(0).text(), "", above.stream().skip(1).map(Row::text).collect(joining(" ")));
  }
}
