package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.error;
import static crossword.testkit.seeded.ScriptText.frame;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.stream.Stream;

/** Lines that are no frames, before a game and in one. */
record JunkScript(Dice dice, ScriptText script) {
  private static final List<String> NO_FRAMES =
      List.of(
          "null",
          "7",
          "true",
          "[]",
          "\"PING\"",
          "[{\"type\":\"PING\"}]",
          "{}",
          "{\"type\":null}",
          "{\"type\":7}",
          "{\"type\":[\"PING\"]}",
          "{\"type\":{}}",
          "{\"type\":\"PINGS\"}",
          "{\"type\":\"PIN\"}",
          "{\"type\":\"PING\"",
          "{\"type\":\"constructor\"}");

  /** A field, and a value of the wrong type for it. An empty value leaves the field out. */
  private static final List<String> BAD_FIELDS =
      List.of(
          "direction=",
          "direction=7",
          "direction=null",
          "direction=[\"down\"]",
          "direction=\"acrosss\"",
          "number=",
          "number=\"1\"",
          "number=1.5",
          "number=true",
          "number=null",
          "number=[1]",
          "answer=",
          "answer=7",
          "answer=null",
          "answer=[\"a\"]",
          "turn=\"1\"",
          "turn=1.5");

  void anyJunk() {
    Player ada = new Player(script, "ada", null);
    refused(
        ada,
        Stream.concat(NO_FRAMES.stream(), Stream.of(dice.word(), frame(dice.word()).toString())));
    script.step("ada raw \\xff\\xfe" + dice.word() + "\\n").step("ada <", error("bad_frame"));
    for (String players : dice.shuffled(List.of("\"2\"", "1.5", "true", "[2]"))) {
      ada.send("{\"type\":\"JOIN\",\"players\":" + players + "}");
      ada.expect(frame("ERROR"));
    }
    ada.send(frame("JOIN").put("players", 1));
    script.step("ada < ...", frame("PROMPT").put("ask", "guess"));
    refused(ada, Stream.concat(BAD_FIELDS.stream().map(this::guessWith), Stream.of("null")));
    for (String lenient :
        List.of("{\"type\":\"PING\",\"echo\":7}", "{\"type\":\"JOIN\",\"name\":7}")) {
      script.step("bob connects").step("bob >", lenient).step("bob < {}");
    }
    ada.pingPong();
  }

  private void refused(Player player, Stream<String> lines) {
    for (String line : dice.shuffled(lines.toList())) {
      player.send(line);
      player.expect(error("bad_frame"));
    }
  }

  private String guessWith(String badField) {
    List<String> parts = List.of(badField.split("=", 2));
    ObjectNode guess =
        frame("GUESS").put("direction", "down").put("number", 1).put("answer", dice.word());
    return (parts.get(1).isEmpty()
            ? guess.without(parts.get(0))
            : guess.putRawValue(parts.get(0), new RawValue(parts.get(1))))
        .toString();
  }
}
