package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.log.Log;
import crossword.script.language.Shown;

/**
 * Prints one connection.
 *
 * <pre>
 * 1 &gt; read  9 bytes: {"type":"
 * 1 &gt; read  7 bytes: PING"}\n
 * 1 &gt; frame {"type":"PING"}
 * </pre>
 */
final class Printout {
  private final Log log;
  private final FrameFinder finder;

  Printout(Log log) {
    this.log = log;
    finder =
        new FrameFinder(
            (from, frame) -> log.out(from.arrow + " frame " + new String(frame, UTF_8)),
            (from, remark) -> log.out(from.arrow + " " + remark));
  }

  void read(End from, byte[] bytes) {
    log.out(
        from.arrow
            + " read  "
            + bytes.length
            + (bytes.length == 1 ? " byte: " : " bytes: ")
            + Shown.escaped(bytes));
    finder.read(from, bytes);
  }

  void close() {
    finder.close();
    log.out("closed");
  }
}
