package crossword.cli;

/**
 * The jar's entry point. It alone is compiled for Java 8, so that an old Java can say what is
 * wrong.
 */
public final class Start {
  private Start() {}

  public static void main(String[] arguments) {
    String version = System.getProperty("java.specification.version");
    if (version.startsWith("1.") || Integer.parseInt(version) < 17) {
      System.err.println("Crossword needs Java 17 or newer, and this is Java " + version + ".");
      System.exit(1);
    }
    Main.main(arguments);
  }
}
