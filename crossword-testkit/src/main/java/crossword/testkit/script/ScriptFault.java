package crossword.testkit.script;

/** Why a script failed, and on which line. */
public final class ScriptFault extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;

  public ScriptFault(int line, String message) {
    super(message);
    this.line = line;
  }

  public int line() {
    return line;
  }
}
