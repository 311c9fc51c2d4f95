package crossword.script.language;

import java.nio.file.Path;

/** Why a script failed, and on which line. Line 0 is the script as a whole. */
public final class ScriptFault extends Exception {
  private static final long serialVersionUID = 1;
  private final int line;

  public ScriptFault(int line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the message behind the file and the line, as compilers write it. */
  public String in(Path file) {
    return file + (line > 0 ? ":" + line : "") + ": " + getMessage();
  }
}
