package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.pong;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** PINGs as one row of bytes. It is sent in pieces, and each PONG is due when its PING is whole. */
final class PingStream {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final NavigableMap<Integer, String> echoByEnd = new TreeMap<>();

  PingStream addLine(String echo, String lineEnd) {
    return add(echo, (ScriptText.ping(echo) + lineEnd).getBytes(UTF_8));
  }

  PingStream addPrefixed(String echo) {
    byte[] message = ScriptText.ping(echo).toString().getBytes(UTF_8);
    return add(
        echo, ByteBuffer.allocate(4 + message.length).putInt(message.length).put(message).array());
  }

  private PingStream add(String echo, byte[] framed) {
    bytes.writeBytes(framed);
    echoByEnd.put(bytes.size(), echo);
    return this;
  }

  void addEmptyLine(String lineEnd) {
    bytes.writeBytes(lineEnd.getBytes(UTF_8));
  }

  int length() {
    return bytes.size();
  }

  void send(ScriptText script, String who, Collection<Integer> cuts) {
    SortedSet<Integer> ends = new TreeSet<>(cuts);
    ends.add(length());
    int from = 0;
    for (int to : ends) {
      script.raw(who, bytes.toByteArray(), from, to);
      echoByEnd
          .subMap(from, false, to, true)
          .values()
          .forEach(echo -> script.step(who, "<", pong(echo)));
      from = to;
    }
  }
}
