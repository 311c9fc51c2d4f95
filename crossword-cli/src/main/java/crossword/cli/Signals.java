package crossword.cli;

/** Ctrl-C and SIGTERM. */
final class Signals {
  private static volatile boolean exiting;

  private Signals() {}

  /** Stops a server in good order on a signal. That is how servers end, so the exit status is 0. */
  static void onStop(Runnable stop) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (!exiting) {
                    stop.run();
                    Runtime.getRuntime().halt(0);
                  }
                }));
  }

  /** Exits with a status of the program's own choosing. */
  static void exit(int status) {
    exiting = true;
    System.exit(status);
  }
}
