package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.ping;
import static crossword.testkit.seeded.ScriptText.pong;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Scripts of PINGs from one client at a time. Each asks only what its stage has taught. */
record FramingScripts(Dice dice, ScriptText script) {
  private static final int LIMIT = 16_384;
  private static final int AROUND_THE_ECHO = ping("").toString().length();

  private String echoOfAFrameOf(int bytes) {
    return dice.word(bytes - AROUND_THE_ECHO);
  }

  void anyEcho() {
    List<String> echoes =
        List.of(
            "",
            " " + dice.word() + " ",
            dice.word(dice.between(300, 600)),
            dice.awkwardText(),
            dice.word() + "\\",
            dice.word() + "\n\t\r\u0001/",
            "},{\"echo\":" + dice.word(),
            "null");
    dice.shuffled(echoes).forEach(echo -> script.pingPong("ada", echo));
    String word = dice.word();
    script
        .step("ada >", "{\"type\":\"PING\",\"echo\":\"" + word + "\\u00e9\\ud83d\\udc08\\/\"}")
        .step("ada <", pong(word + "é🐈/"))
        .step("ada >", "{ \"echo\" : \"" + word + "\" , \"type\" : \"PING\" }")
        .step("ada <", pong(word))
        .step(
            "ada >",
            "{\""
                + dice.word(3)
                + "\":{\"echo\":\"no\",\"list\":[1.5,true,null]},\"type\":\"PING\"}")
        .step("ada < {\"type\":\"PONG\",\"echo\":null}")
        .step("ada quiet");
  }

  void anyCut() {
    for (int size :
        List.of(dice.between(8_200, 9_000), dice.between(30, 60), dice.between(1_100, 4_000))) {
      PingStream one = new PingStream().addLine(echoOfAFrameOf(size), "\n");
      SortedSet<Integer> cuts = dice.cuts(2, one.length());
      cuts.add(size < 100 ? 1 : size);
      one.send(script, "ada", cuts);
    }
    // A read that starts or ends with a space shows whether reads are trimmed.
    new PingStream()
        .addLine(dice.word(3) + "  " + dice.word(), "\n")
        .send(script, "ada", List.of(AROUND_THE_ECHO - 2 + 4));
    script.step("ada quiet");
  }

  void anyBurst() {
    PingStream burst = new PingStream();
    for (int i = dice.between(25, 30); i > 0; i--) {
      burst.addLine(dice.word(dice.between(1, 200)), dice.oneIn(3) ? "\r\n" : "\n");
      if (i % 7 == 0) {
        burst.addEmptyLine(i % 2 == 0 ? "\r\n" : "\n");
      }
    }
    burst.send(script, "ada", List.of());
    PingStream cut = new PingStream().addLine(dice.word(), "\r\n");
    int insideLineEnd = cut.length() - 1;
    cut.addEmptyLine("\r\n");
    int insideEmptyLine = cut.length() - 1;
    for (int i = 0; i < 8; i++) {
      cut.addLine(dice.word(dice.between(1, 80)), "\n");
    }
    SortedSet<Integer> cuts = dice.cuts(4, cut.length());
    cuts.addAll(List.of(insideLineEnd, insideEmptyLine));
    cut.send(script, "ada", cuts);
    script.step("ada quiet");
  }

  void anyLetter() {
    // The last two end a line for some libraries, but not in this protocol.
    String echo = String.join("", dice.shuffled(Dice.WIDE_LETTERS)) + "\u0085\u2028" + dice.word(2);
    PingStream letters =
        new PingStream().addLine(echo, "\n").addLine(echo, "\n").addLine(dice.word(), "\n");
    byte[] first = ScriptText.line(ping(echo));
    List<Integer> insideLetters =
        IntStream.range(0, 2 * first.length)
            .filter(place -> (first[place % first.length] & 0xC0) == 0x80)
            .boxed()
            .toList();
    letters.send(script, "ada", dice.shuffled(insideLetters).subList(0, 6));
    script.step("ada quiet");
  }

  void atTheLimit() {
    new PingStream().addLine(echoOfAFrameOf(LIMIT), "\r\n").send(script, "ada", List.of());
    new PingStream()
        .addLine(echoOfAFrameOf(LIMIT), "\r\n")
        .send(script, "ada", List.of(LIMIT, LIMIT + 1));
    PingStream many = new PingStream();
    for (int i = 0; i < 12; i++) {
      many.addLine(dice.word(dice.between(3_000, 9_000)), "\n");
    }
    many.send(script, "ada", dice.cuts(2, many.length()));
    script
        .step("ada closes")
        .step("bob >", ping(echoOfAFrameOf(LIMIT + 1)))
        .step("bob ... closed")
        .step("bob never sees \"PONG\"")
        .pingPong("cy", dice.word());
    for (int i = 0; i < 4; i++) {
      script.step(
          "cy raw",
          i == 0 ? "{\"echo\":\"" + dice.word(4_100) : "${é*" + dice.between(2_050, 2_100) + "}");
    }
    script.step("cy ... closed").pingPong("dee", dice.word());
  }

  void anyLength() {
    script.step("ada uses length");
    PingStream frames = new PingStream().addPrefixed(dice.word());
    SortedSet<Integer> cuts = new TreeSet<>(List.of(1, frames.length() + dice.between(1, 3)));
    for (int lastByte :
        dice.shuffled(
            List.of(0x00, 0x0A, 0x0D, 0x20, 0x7B, 0x80, 0xFF, dice.between(0x81, 0xFE)))) {
      frames.addPrefixed(echoOfAFrameOf(256 * dice.between(1, 12) + lastByte));
    }
    frames.addPrefixed(echoOfAFrameOf(dice.between(128, 255)));
    cuts.addAll(List.of(frames.length() - 1, frames.length() + 4));
    frames.addPrefixed(dice.awkwardText()).addPrefixed(dice.word());
    cuts.addAll(dice.cuts(2, frames.length()));
    frames.send(script, "ada", cuts);
    script.step("ada quiet");
    for (String prefix :
        dice.shuffled(
            List.of("00 00 40 01", "00 01 00 0F", "01 00 00 0F", "80 00 00 0F", "FF FF FF FF"))) {
      script
          .step("bob uses length")
          .pingPong("bob", dice.word())
          .step("bob hex", prefix)
          .step("bob ... closed");
    }
    script.pingPong("ada", dice.word());
  }
}
