package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Cuts;
import crossword.runtime.log.Log;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintoutTest {
  private static List<String> frames(List<byte[]> pieces) {
    List<String> lines = new ArrayList<>();
    Printout printout = new Printout(Log.to(lines::add, lines::add));
    pieces.forEach(piece -> printout.read(End.CLIENT, piece));
    printout.close();
    assertThat(lines).filteredOn(line -> line.startsWith("> read")).hasSameSizeAs(pieces);
    return lines.stream()
        .filter(line -> line.startsWith("> frame"))
        .map(line -> line.substring(8))
        .toList();
  }

  private static void check(String opening, String framed, String frame) {
    Cuts.check(
        PrintoutTest::frames,
        (opening + framed).getBytes(ISO_8859_1),
        List.of(frame),
        framed.getBytes(ISO_8859_1),
        List.of(frame));
  }

  @Test
  void itFindsTheFramesOfEveryFraming() {
    check("", "{\"type\":\"PING\"}\r\n", "{\"type\":\"PING\"}");
    check("", "join ada\n", "join ada");
    check("", "\0\0\0\2{}", "{}");
    check("", "{\"action\":\"hello\"}", "{\"action\":\"hello\"}");
    check("GET /ws HTTP/1.1\r\nUpgrade: websocket\r\n\r\n", "\u0081\u0082\0\0\0\0{}", "{}");
  }
}
