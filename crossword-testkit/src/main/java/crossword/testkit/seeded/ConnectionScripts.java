package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.line;
import static crossword.testkit.seeded.ScriptText.ping;
import static crossword.testkit.seeded.ScriptText.pong;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Scripts about clients that come and go. */
record ConnectionScripts(Dice dice, ScriptText script) {
  void aCrowd() {
    Map<String, Runnable> finishers = new LinkedHashMap<>();
    int crowd = dice.between(135, 145);
    for (int i = 1; i <= crowd; i++) {
      finishers.put("c" + i, leaveHalfAFrame("c" + i));
    }
    for (int leaver : List.of(1, dice.between(2, 60), dice.between(61, crowd - 1), crowd)) {
      finishers.remove("c" + leaver);
      script.step("c" + leaver, "closes");
    }
    for (int i = crowd + 1; i <= crowd + 5; i++) {
      finishers.put("c" + i, leaveHalfAFrame("c" + i));
    }
    script.step("host sees it idle");
    dice.shuffled(finishers.values()).forEach(Runnable::run);
  }

  /** Sends a frame and a half. Returns what sends the other half. */
  private Runnable leaveHalfAFrame(String who) {
    String first = dice.word();
    String second = dice.word();
    String frame = ping(second).toString();
    int cut = dice.between(1, frame.length() - 1);
    script
        .step(who, "raw", ping(first) + "\\n" + frame.substring(0, cut))
        .step(who, "<", pong(first));
    return () -> script.step(who, "raw", frame.substring(cut) + "\\n").step(who, "<", pong(second));
  }

  /** Each ending comes three times or more, since a server may keep two sockets of its own. */
  void rudeEndings() {
    script.pingPong("ada", dice.word()).step("host counts its sockets");
    List<Runnable> endings =
        List.of(
            () -> script.raw("bob", pings(20, 9)).step("bob closes"),
            () -> script.raw("bob", pings(30, 5_000)).step("bob closes"),
            () -> script.raw("bob", pings(30, 2_500)).step("bob half-closes").step("bob closes"),
            () ->
                script
                    .step("bob stops reading")
                    .step("bob 9 times >", ping("${x*9000}"))
                    .step("bob resets"),
            () -> script.pingPong("bob", dice.word()).step("bob resets"),
            () -> script.step("bob closes"),
            () ->
                script.step("bob part", dice.between(1, 20), ping(dice.word())).step("bob closes"),
            () -> script.step("bob raw ${x*17000}").step("bob ... closed"));
    for (int round = 0; round < 3; round++) {
      for (Runnable ending : dice.shuffled(endings)) {
        script.step("bob connects");
        ending.run();
        script.pingPong("ada", dice.word());
      }
    }
    // A quick server has answered all of those before they end. These answers are too many for the
    // sockets to hold, so some are written after the client has gone, however quick the server is.
    script
        .step("bob connects")
        .step("bob stops reading")
        .step("bob 300 times >", ping("${x*15000}"))
        .step("bob half-closes")
        .step("bob resets")
        .pingPong("cy", dice.word())
        .step("cy closes")
        .step("host sees no more sockets")
        .step("host sees it idle")
        .pingPong("ada", dice.word());
  }

  private byte[] pings(int count, int length) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 0; i < count; i++) {
      bytes.writeBytes(line(ping(dice.word(length))));
    }
    return bytes.toByteArray();
  }

  /** Clients that each ask once, and wait to be closed. */
  void passersBy(int count) {
    for (int i = 0; i < count; i++) {
      String echo = dice.word();
      script
          .step("guest connects")
          .step("guest >", ping(echo))
          .step("guest half-closes")
          .step("guest <", pong(echo))
          .step("guest ... closed");
    }
  }
}
