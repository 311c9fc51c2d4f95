package crossword.puzzle.format;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table that is not empty. Its cells are trimmed, and the last is never empty.
 *
 * @param source the row as it was typed, or null if it comes from a workbook
 */
record Row(int line, List<String> cells, @Nullable String source, char separator) {
  /** More rows than this cannot be a puzzle, so reading stops. */
  static final int MOST = 5 * Puzzle.MAX_ENTRIES;

  private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(?:\\.0*)?");

  static Optional<Row> of(int line, List<String> raw, @Nullable String source, char separator) {
    List<String> cells = new ArrayList<>();
    for (String cell : raw) {
      String spaced = Markup.tidy(cell);
      cells.add(Spreadsheet.unguarded(spaced));
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(new Row(line, List.copyOf(cells), source, separator));
  }

  static BadPuzzleException tooMany(int line) {
    return new BadPuzzleException(
        line, "A puzzle may have " + Puzzle.MAX_ENTRIES + " entries at most.");
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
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
    return cells.stream().filter(cell -> !cell.isEmpty()).collect(joining(", "));
  }

  /**
   * Returns a question that starts in this column. Any cells after it are its unquoted remainder.
   */
  String question(int column, Remarks remarks) {
    if (cells.size() <= column + 1) {
      return cell(column);
    }
    if (source == null || separator == '\t') {
      remarks.warn(
          line,
          "Left out what follows the question: "
              + Remarks.quote(cells.get(cells.size() - 1))
              + ".");
      return cell(column);
    }
    String question = span(column, cells.size());
    remarks.warn(
        line,
        "Read "
            + Remarks.quote(question)
            + " as one question. Put quotes around a question that holds \""
            + separator
            + "\".");
    return question;
  }

  /** Puts cells back together, with the spacing that they were typed with if that can be told. */
  String span(int from, int to) {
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
    return new Row(line, cells.subList(column, cells.size()), source, separator);
  }
}
