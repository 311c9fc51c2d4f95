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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table that is not empty. Its cells are trimmed, and the last is never empty.
 *
 * @param source the row as it was typed, or null if it comes from a workbook
 * @param separator the CSV separator that it was cut at, or {@link #NOT_CSV}
 * @param doubts by column, what is wrong with a workbook's cell. It is said only if the cell is
 *     used.
 * @param broken for each cell that had several lines, its text with the breaks shown
 */
record Row(
    int line,
    List<String> cells,
    @Nullable String source,
    char separator,
    Map<Integer, String> doubts,
    Map<String, String> broken) {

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
    Map<String, String> broken = new HashMap<>();
    for (String cell : raw) {
      String text = Spreadsheet.unguarded(Markup.tidy(cell));
      cells.add(text);
      if (cell.strip().lines().count() > 1) {
        broken.put(text, Markup.tidy(cell, " " + WrittenAnswer.LINE_BREAK + " "));
      }
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Row(line, List.copyOf(cells), source, separator, Map.of(), Map.copyOf(broken)));
  }

  static BadPuzzleException tooManyRows(int line) {
    return new BadPuzzleException(line, "A list may have " + MOST_IN_A_LIST + " rows at most.");
  }

  static List<String> column(List<Row> rows, int column) {
    return rows.stream().map(row -> row.cell(column)).toList();
  }

  Row withDoubts(Map<Integer, String> found) {
    return new Row(line, cells, source, separator, Map.copyOf(found), broken);
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  String withBreaks(int column) {
    return broken.getOrDefault(cell(column), cell(column));
  }

  /** Returns whether these two cells may go into the puzzle. A doubt about either is raised. */
  boolean canUse(Columns columns, RowDoubts asking) {
    for (int column : List.of(columns.answer(), columns.question())) {
      String doubt = doubts.get(column);
      if (doubt != null && cell(column).isEmpty()) {
        asking.refuse(line, doubt);
        return false;
      }
      if (doubt != null && column == columns.question()) {
        asking.remarks().warnOfEntry(line, doubt);
      } else if (doubt != null
          && !asking.keeps(line, doubt, "play it as " + Remarks.quote(cell(column)))) {
        return false;
      }
    }
    return true;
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

  /**
   * Counts the separators that may be punctuation: those with a space after them, or inside a
   * number such as 1,000.
   */
  long punctuation() {
    return source == null || !separatorCanBeText()
        ? 0
        : Pattern.compile(Pattern.quote(String.valueOf(separator)) + "(?: |(?<=\\d.)\\d{3})")
            .matcher(QUOTED.matcher(source).replaceAll("_"))
            .results()
            .count();
  }

  /** Cuts the row again, only at the separators that have no space after them. */
  Row cutAtTightSeparators() {
    return source == null || !separatorCanBeText() || source.contains("\"")
        ? this
        : of(
                line,
                List.of(source.split(Pattern.quote(String.valueOf(separator)) + "(?! )", -1)),
                source,
                separator)
            .orElse(this);
  }

  boolean hasMoreThanTwoColumns() {
    return filled().size() - punctuation() > 2;
  }

  /** A spreadsheet pads each row with separators to the width of the widest. */
  boolean isPadded() {
    return source != null && source.stripTrailing().endsWith(String.valueOf(separator));
  }

  boolean separatorCanBeText() {
    return separator != NOT_CSV && separator != '\t';
  }

  /** Puts together a question that was cut at separators of its own, for want of quotes. */
  Row withQuestionJoined(int question, int extra) {
    List<String> joined = new ArrayList<>(cells.subList(0, question));
    joined.add(span(question, question + extra + 1));
    joined.addAll(cells.subList(question + extra + 1, cells.size()));
    return new Row(line, joined, source, separator, doubts, broken);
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

  /** Empties some cells. The others keep their places. */
  Optional<Row> without(Set<Integer> columns) {
    List<String> kept =
        IntStream.range(0, cells.size()).mapToObj(i -> columns.contains(i) ? "" : cell(i)).toList();
    return of(line, kept).map(row -> new Row(line, row.cells, source, separator, doubts, broken));
  }

  Row from(int column) {
    Map<Integer, String> shifted = new HashMap<>();
    doubts.forEach((at, doubt) -> shifted.put(at - column, doubt));
    return new Row(
        line, cells.subList(column, cells.size()), source, separator, Map.copyOf(shifted), broken);
  }
}
