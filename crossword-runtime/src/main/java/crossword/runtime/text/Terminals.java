package crossword.runtime.text;

import static java.util.Objects.requireNonNullElse;

/** Tells a person at a terminal from a pipe. */
public final class Terminals {
  private Terminals() {}

  /** Returns whether standard input and output are both a terminal that can move its cursor. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
  public static boolean present() {
    java.io.Console console = System.console();
    return console != null && isTerminal(console) && !"dumb".equals(System.getenv("TERM"));
  }

  /** Java 22 to 24 give a console even where there is no terminal. */
  private static boolean isTerminal(java.io.Console console) {
    try {
      return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderThanJava22) {
      return true;
    }
  }

  /** Returns whether output goes to a terminal whose user has not set {@code NO_COLOR}. */
  public static boolean wantColour() {
    return present() && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
  }
}
