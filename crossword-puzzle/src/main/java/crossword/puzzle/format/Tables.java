package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Heading;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordTable;
import java.util.List;

/** Reads rows, from text or a workbook, as whichever of the two kinds of table they are. */
final class Tables {
  private Tables() {}

  static Draft read(List<Row> rows, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    if (rows.isEmpty()) {
      throw new BadPuzzleException(1, "The file is empty.");
    }
    List<Row> flush = withoutMargin(rows);
    ListChoices choices = reading.list();
    boolean hasDirections = NumberedTable.hasDirections(flush);
    remarks
        .table()
        .begin(
            hasDirections ? WordTable.Kind.NUMBERED : WordTable.Kind.LIST,
            rows.stream()
                .limit(Header.FURTHEST_ROW)
                .map(row -> new WordTable.Line(row.line(), row.cells()))
                .toList());
    // With nothing to name the columns, numbered rows mean that ACROSS is missing or mistyped.
    boolean numbered =
        choices.columns() == null
            && NumberedTable.hasNumberedRows(flush)
            && flush.stream()
                .filter(row -> row.cells().size() > 1)
                .findFirst()
                .orElseThrow()
                .number()
                .isPresent();
    Header header =
        hasDirections || (numbered && choices.header() == null)
            ? null
            : (choices.header() == null
                    ? Header.in(rows, remarks)
                    : Header.onLine(choices.header(), rows))
                .orElse(null);
    RowDoubts doubts = new RowDoubts(choices.settled(), remarks);
    Draft.Words words =
        hasDirections || (header == null && numbered)
            ? NumberedTable.read(flush, reading, doubts)
            : new WordList(reading, doubts).read(rows, header);
    remarks.stopAtFaults();
    return words;
  }

  /** Drops the empty columns to the left of a table. A title may stand in them. */
  private static List<Row> withoutMargin(List<Row> rows) {
    int margin =
        rows.stream().filter(row -> row.cells().size() > 1).mapToInt(Row::indent).min().orElse(0);
    return rows.stream().map(row -> row.from(Math.min(margin, row.indent()))).toList();
  }

  /** Makes a title and a note of the rows above a table. */
  static Heading title(List<Row> above, Remarks remarks) {
    for (Row row : above) {
      remarks.warn(
          row.line(), "Took " + Remarks.quote(row.text()) + " as a heading, not as an answer.");
    }
    List<String> lines =
        above.stream()
            .map(
                row ->
                    Header.isComment(row.text())
                        ? row.text().replaceFirst("\\S+ +", "")
                        : row.text())
            .toList();
    return above.isEmpty()
        ? Heading.NONE
        : Heading.of(lines.get(0), "", String.join(" ", lines.subList(1, lines.size())));
  }
}
