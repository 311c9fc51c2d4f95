package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One visible sheet of a workbook, as its reader fills it row by row. */
final class Sheet {
  private final String name;
  private final List<Row> rows = new ArrayList<>();
  private final List<Integer> hidden = new ArrayList<>();
  private final List<Integer> onlyErrors = new ArrayList<>();

  Sheet(String name) {
    this.name = name;
  }

  static String error(String address) {
    return "The cell " + address + " has an error, or a formula with no value.";
  }

  String name() {
    return name;
  }

  List<Row> rows() {
    return rows;
  }

  /** A cell with an error is empty, and has a doubt. */
  void add(int line, List<String> cells, Map<Integer, String> doubts, boolean isHidden)
      throws BadPuzzleException {
    Optional<Row> row = Row.of(line, cells);
    if (isHidden) {
      row.ifPresent(filled -> hidden.add(line));
    } else if (row.isPresent()) {
      rows.add(row.get().withDoubts(doubts));
    } else if (!doubts.isEmpty()) {
      onlyErrors.add(line);
    }
    if (rows.size() > Row.MOST) {
      throw Row.tooManyRows(line);
    }
  }

  /** A cover sheet has lines of text, but no table. */
  boolean hasTable() {
    return rows.stream().filter(row -> row.filled().size() > 1).count() > 1;
  }

  void warnOfRowsLeftOut(Remarks remarks) {
    warn(hidden, "is hidden", remarks);
    warn(onlyErrors, "holds only errors", remarks);
  }

  private static void warn(List<Integer> lines, String reason, Remarks remarks) {
    if (!lines.isEmpty()) {
      remarks.warn(
          lines.get(0),
          "Left out this row, which "
              + reason
              + (lines.size() > 1 ? ", and " + (lines.size() - 1) + " more like it." : "."));
    }
  }
}
