package crossword.cli;

import org.jline.nativ.Kernel32;

/**
 * Everything here is printed as UTF-8, with escape sequences for colour. A Windows console has to
 * be told both, or it shows each byte as a letter of its own code page.
 */
final class WindowsConsole {
  private static final int UTF_8_CODE_PAGE = 65001;
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  private WindowsConsole() {}

  /** Sets the console up until the program ends. On other systems it does nothing. */
  static void prepare() {
    if (!System.getProperty("os.name").startsWith("Windows")) {
      return;
    }
    try {
      int codePage = Kernel32.GetConsoleOutputCP();
      Kernel32.SetConsoleOutputCP(UTF_8_CODE_PAGE);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Kernel32.SetConsoleOutputCP(codePage)));
      long output = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
      int[] mode = new int[1];
      if (Kernel32.GetConsoleMode(output, mode) != 0) {
        Kernel32.SetConsoleMode(output, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      }
    } catch (LinkageError notAllowed) {
      System.err.println(
          "The console cannot be set to UTF-8. If letters look wrong, run: chcp 65001");
    }
  }
}
