package crossword.testkit.seeded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.script.language.Shown;
import java.util.Arrays;
import java.util.SortedSet;
import java.util.stream.Stream;

/** A script that is being written. */
final class ScriptText {
  static final ObjectMapper JSON = new ObjectMapper();

  private final StringBuilder text = new StringBuilder();

  static ObjectNode frame(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  static ObjectNode error(String code) {
    return frame("ERROR").put("code", code);
  }

  static ObjectNode ping(String echo) {
    return frame("PING").put("echo", echo);
  }

  static ObjectNode pong(String echo) {
    return frame("PONG").put("echo", echo);
  }

  static byte[] line(JsonNode frame) {
    return (frame + "\n").getBytes(UTF_8);
  }

  /** Adds a line of these words. */
  ScriptText step(Object... words) {
    text.append(Stream.of(words).map(String::valueOf).collect(joining(" "))).append('\n');
    return this;
  }

  ScriptText pingPong(String who, String echo) {
    return step(who, ">", ping(echo)).step(who, "<", pong(echo));
  }

  /** Sends exactly these of the bytes. A space at either end of a step would be dropped. */
  ScriptText raw(String who, byte[] bytes, int from, int to) {
    return step(
        who,
        "raw",
        Shown.escaped(Arrays.copyOfRange(bytes, from, to)).replaceAll("^ | $", "\\\\x20"));
  }

  ScriptText raw(String who, byte[] bytes) {
    return raw(who, bytes, 0, bytes.length);
  }

  /** Sends the bytes in pieces that end at these places, and then the rest. */
  ScriptText inPieces(String who, byte[] bytes, SortedSet<Integer> cuts) {
    int from = 0;
    for (int to : cuts) {
      raw(who, bytes, from, to);
      from = to;
    }
    return raw(who, bytes, from, bytes.length);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
