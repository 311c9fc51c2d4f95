package crossword.puzzle;

import java.util.ArrayList;
import java.util.List;

/** What a reader saw in a file, even one with faults, so that its author can mend it row by row. */
public final class WordTable {
  /** How much of a puzzle its file decides. */
  public enum Kind {
    /** The file could not be cut into rows. */
    UNREAD,
    LIST,
    NUMBERED,
    GRID
  }

  /** A row as it stands in the file, before any columns are chosen. */
  public record Line(int line, List<String> cells) {}

  private final List<WordRow> rows = new ArrayList<>();
  private Kind kind = Kind.UNREAD;
  private List<Line> top = List.of();

  public void begin(Kind found, List<Line> firstLines) {
    kind = found;
    top = firstLines;
  }

  public void add(WordRow row) {
    rows.add(row);
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the file's first rows, among which a header would be. */
  public List<Line> top() {
    return top;
  }

  /** In a grid, a row's line is its entry's place in the puzzle, counted from 1. */
  public List<WordRow> rows() {
    return rows;
  }
}
