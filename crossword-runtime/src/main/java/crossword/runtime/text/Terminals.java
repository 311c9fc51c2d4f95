package crossword.runtime.text;

/** Tells a person at a terminal from a pipe. */
public final class Terminals {
  private Terminals() {}

  /** Returns whether standard input and output are both a terminal that can move its cursor. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
  public static boolean present() {
    return System.console() != null && !"dumb".equals(System.getenv("TERM"));
  }
}
