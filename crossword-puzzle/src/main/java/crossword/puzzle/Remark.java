package crossword.puzzle;

import java.util.List;

/**
 * An error or a warning about a file. Line 0 is the file as a whole.
 *
 * @param readings the ways to settle it without changing the file
 */
public record Remark(int line, String message, List<Reading> readings) {

  public Remark(int line, String message) {
    this(line, message, List.of());
  }

  /** Returns the remark as compilers print theirs. */
  public String in(String file) {
    return file + (line > 0 ? ":" + line : "") + ": " + message;
  }
}
