package crossword.cli;

import java.util.List;

/** Ctrl-C, SIGTERM and a closed terminal. */
final class Signals {
  private Signals() {}

  /**
   * Has a signal stop a server in good order, in place of ending the process. The command then
   * returns as usual, with its own exit status, and Java deletes its temporary files.
   */
  static void onStop(Runnable stop) {
    List.of("INT", "TERM", "HUP").forEach(name -> org.jline.utils.Signals.register(name, stop));
  }
}
