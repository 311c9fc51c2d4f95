package crossword.puzzle.format;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table that is not empty. Its cells are trimmed, and the last is never empty.
 *
 * @param source the row as it was typed, or null if it comes from a workbook
 * @param separator the CSV separator that it was cut at, or {@link #NOT_CSV}
 * @param doubts by column, what is wrong with a workbook's cell. It is said only if the cell is
 *     used.
 */
record Row(
    int line,
    List<String> cells,
    @Nullable String source,
    char separator,
    Map<Integer, String> doubts) {
  static final int MOST_IN_A_LIST = 50_000;

  /** A list's rows, and room for its titles. Reading stops after these. */
  static final int MOST = MOST_IN_A_LIST + 100;

  static final int MOST_COLUMNS = 100;
  static final char NOT_CSV = '\0';

  private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(?:\\.0*)?");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

  static Optional<Row> of(int line, List<String> raw) {
    return of(line, raw, null, NOT_CSV);
  }

  static Optional<Row> of(int line, List<String> raw, @Nullable String source, char separator) {
    List<String> cells = new ArrayList<>();
    for (String cell : raw) {
      cells.add(Spreadsheet.unguarded(Markup.tidy(cell)));
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(new Row(line, List.copyOf(cells), source, separator, Map.of()));
  }

  static BadPuzzleException tooManyRows(int line) {
    return new BadPuzzleException(line, "A list may have " + MOST_IN_A_LIST + " rows at most.");
  }

  static List<String> column(List<Row> rows, int column) {
    return rows.stream().map(row -> row.cell(column)).toList();
  }

  Row withDoubts(Map<Integer, String> found) {
    return new Row(line, cells, source, separator, Map.copyOf(found));
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Returns a cell that goes into the puzzle. A doubt is a fault if it leaves the cell empty. */
  String use(int column, Remarks remarks) {
    String doubt = doubts.get(column);
    if (doubt != null && cell(column).isEmpty()) {
      remarks.fault(line, doubt);
    } else if (doubt != null) {
      remarks.warnOfEntry(line, doubt);
    }
    return cell(column);
  }

  List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  /** A cell with an error beside it is one of two. */
  boolean hasOneCell() {
    return filled().size() == 1 && !doubts.containsKey(cells.size());
  }

  /** Counts the empty cells at its start. */
  int indent() {
    return (int) cells.stream().takeWhile(String::isEmpty).count();
  }

  /** Returns the number in the first cell, if that is one. */
  OptionalInt number() {
    Matcher number = NUMBER.matcher(cell(0));
    return number.matches()
        ? OptionalInt.of(Integer.parseInt(number.group(1)))
        : OptionalInt.empty();
  }

  /** Returns the row as one phrase, for a title or a message. */
  String text() {
    return String.join(", ", filled());
  }

  /** A separator with a space after it, or inside a number such as 1,000, may be punctuation. */
  boolean hasMoreThanTwoColumns() {
    long punctuation =
        source == null || !separatorCanBeText()
            ? 0
            : Pattern.compile(Pattern.quote(String.valueOf(separator)) + "(?: |(?<=\\d.)\\d{3})")
                .matcher(QUOTED.matcher(source).replaceAll("_"))
                .results()
                .count();
    return filled().size() - punctuation > 2;
  }

  private boolean separatorCanBeText() {
    return separator != NOT_CSV && separator != '\t';
  }

  /**
   * Deals with cells beyond the table's width. In text they come from separators in a question that
   * was not quoted, so that is put together again.
   */
  Row withQuestionJoined(Columns columns, int tableWidth, Remarks remarks) {
    int question = columns.question();
    int width = Math.max(tableWidth, Math.max(question, columns.answer()) + 1);
    int extra = cells.size() - width;
    if (extra <= 0) {
      return this;
    }
    if (!separatorCanBeText()) {
      remarks.warnOfEntry(
          line,
          "Left out what follows the last column: " + Remarks.quote(from(width).text()) + ".");
      return this;
    }
    List<String> joined = new ArrayList<>(cells.subList(0, question));
    joined.add(span(question, question + extra + 1));
    joined.addAll(cells.subList(question + extra + 1, cells.size()));
    remarks.warnOfEntry(
        line,
        "Read "
            + Remarks.quote(joined.get(question))
            + " as one question. Put quotes around a question that holds \""
            + separator
            + "\".");
    return new Row(line, joined, source, separator, doubts);
  }

  /** Puts cells back together, with the spacing that they were typed with if that can be told. */
  private String span(int from, int to) {
    String joint = String.valueOf(separator);
    List<String> typed = List.of(requireNonNullElse(source, "").split(Pattern.quote(joint), -1));
    int offset =
        Collections.indexOfSubList(
            typed.stream().map(String::strip).toList(), cells.subList(from, to));
    return offset < 0
        ? String.join(joint + " ", cells.subList(from, to))
        : String.join(joint, typed.subList(offset, offset + to - from)).strip();
  }

  Row from(int column) {
    Map<Integer, String> shifted = new HashMap<>();
    doubts.forEach((at, doubt) -> shifted.put(at - column, doubt));
    return new Row(
        line, cells.subList(column, cells.size()), source, separator, Map.copyOf(shifted));
  }
}
