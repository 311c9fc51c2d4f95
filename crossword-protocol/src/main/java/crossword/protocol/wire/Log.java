package crossword.protocol.wire;

import java.util.function.Consumer;

/** Where a server's lines go. Event loops call it, so it must never block. */
public interface Log {
  Log SILENT = to(line -> {}, line -> {});

  /** Tells what happens in a game, on standard output. */
  void say(String line);

  /** Gives other news, on standard error. */
  void note(String line);

  /** Returns a log that starts each line with the prefix. */
  default Log prefixed(String prefix) {
    return to(line -> say(prefix + line), line -> note(prefix + line));
  }

  static Log to(Consumer<String> lines, Consumer<String> news) {
    return new Log() {
      @Override
      public void say(String line) {
        lines.accept(line);
      }

      @Override
      public void note(String line) {
        news.accept(line);
      }
    };
  }
}
