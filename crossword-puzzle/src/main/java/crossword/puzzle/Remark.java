package crossword.puzzle;

/** An error or a warning about a file. Line 0 is the file as a whole. */
public record Remark(int line, String message) {
  /** Returns the remark as compilers print theirs. */
  public String in(String file) {
    return file + (line > 0 ? ":" + line : "") + ": " + message;
  }
}
