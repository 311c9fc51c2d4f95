package crossword.runtime.log;

import java.util.function.Consumer;

/** Where a server's lines go. Event loops call it, so it must never block. */
public interface Log {
  Log SILENT = to(line -> {}, line -> {});

  /** Prints what happens in a game, on standard output. */
  void out(String line);

  /** Prints a warning or other news of the server, on standard error. */
  void err(String line);

  /** Returns a log that starts each line with the prefix. */
  default Log prefixed(String prefix) {
    return to(line -> out(prefix + line), line -> err(prefix + line));
  }

  static Log to(Consumer<String> out, Consumer<String> err) {
    return new Log() {
      @Override
      public void out(String line) {
        out.accept(line);
      }

      @Override
      public void err(String line) {
        err.accept(line);
      }
    };
  }
}
