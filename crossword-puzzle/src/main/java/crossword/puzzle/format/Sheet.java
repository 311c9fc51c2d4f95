package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** One visible sheet of a workbook, as its reader fills it row by row. */
final class Sheet {
  private final String name;
  private final List<Row> rows = new ArrayList<>();
  private final Set<Integer> hiddenColumns = new TreeSet<>();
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

  /** Counts from 0, and includes both. */
  void hideColumns(int first, int last) {
    IntStream.rangeClosed(first, Math.min(last, Row.MOST_COLUMNS)).forEach(hiddenColumns::add);
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  /** Returns the rows as they are shown, unless the list itself is hidden, as for a quiz. */
  List<Row> rows(Remarks remarks) {
    warn(hidden, "is hidden", remarks);
    warn(onlyErrors, "holds only errors", remarks);
    List<Row> shown = rows.stream().flatMap(row -> row.without(hiddenColumns).stream()).toList();
    if (shown.equals(rows)
        || !Looks.most(
            shown,
            row -> row.filled().stream().filter(cell -> !Looks.likeNumber(cell)).count() > 1)) {
      return rows;
    }
    remarks.warn(0, "Left out the hidden columns.");
    return shown;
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
