package crossword.cli;

import java.awt.GraphicsEnvironment;
import javax.swing.JOptionPane;

/**
 * The jar's entry point. This folder alone is compiled for Java 8, so that an old Java can say what
 * is wrong.
 */
public final class Start {
  private Start() {}

  public static void main(String[] arguments) {
    String version = System.getProperty("java.specification.version");
    if (version.startsWith("1.") || Integer.parseInt(version) < 17) {
      String why =
          "Crossword needs Java 17 or newer, and this is Java "
              + version.replaceFirst("^1\\.", "")
              + ".";
      System.err.println(why);
      // After a double-click there is no console to read that in.
      if (arguments.length == 0 && System.console() == null && !GraphicsEnvironment.isHeadless()) {
        JOptionPane.showMessageDialog(
            null,
            why + "\nInstall a newer Java, or use Crossword's portable zip, which has its own.",
            "Crossword",
            JOptionPane.ERROR_MESSAGE);
      }
      System.exit(1);
    }
    Main.main(arguments);
  }
}
