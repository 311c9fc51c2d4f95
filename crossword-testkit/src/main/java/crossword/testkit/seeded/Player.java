package crossword.testkit.seeded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A scripted client of a {@link RoomRules}. */
final class Player {
  /** Crossword's own server allows 50 in a second, and must pass these scripts too. */
  private static final int FRAMES_IN_A_ROW = 45;

  final String who;
  private final ScriptText script;
  private final @Nullable String name;
  private boolean connected = true;
  private boolean mayGetLobby;
  private int sent;
  private @Nullable JsonNode follower;

  /** With a null {@code name}, it joins without one. */
  Player(ScriptText script, String who, @Nullable String name) {
    this.script = script;
    this.who = who;
    this.name = name;
    script.step(who, "connects");
  }

  /** Its next message is followed by this one, in the same write. An ERROR may answer that. */
  void followNextWith(JsonNode frame) {
    follower = frame;
  }

  void send(Object message) {
    if (++sent % FRAMES_IN_A_ROW == 0) {
      script.step("wait 1s");
    }
    if (follower == null) {
      script.step(who, ">", message);
    } else {
      script.raw(who, (message + "\n" + follower + "\n").getBytes(UTF_8));
    }
  }

  void expect(JsonNode frame) {
    if (connected) {
      script.step(who, mayGetLobby || follower != null ? "< ..." : "<", frame);
      mayGetLobby = false;
    }
  }

  /** A server may tell of a leaver with a LOBBY, or not. */
  void allowLobby() {
    mayGetLobby = true;
  }

  /**
   * Shows that nothing else was on its way. Crossword's own server then keeps its seat if it drops.
   */
  void pingPong() {
    send(ScriptText.frame("PING"));
    expect(ScriptText.frame("PONG"));
  }

  void expectClose() {
    if (connected) {
      script.step(who, follower == null ? "closed" : "... closed");
    }
    connected = false;
  }

  /** Its last step is an action, so that the runner gives the server time to notice. */
  void leave(Leaving how) {
    if (how == Leaving.HALF_CLOSE) {
      script.step(who, "half-closes").step(who, "... closed");
    } else if (how == Leaving.TOO_LONG) {
      send(ScriptText.ping("${x*17000}"));
      expect(ScriptText.error("frame_too_long").put("fatal", true));
      script.step(who, "... closed");
    }
    script.step(who, how == Leaving.RESET ? "resets" : "closes");
    connected = false;
  }

  boolean isConnected() {
    return connected;
  }

  @Nullable String name() {
    return name;
  }

  enum Leaving {
    CLOSE,
    RESET,
    HALF_CLOSE,
    TOO_LONG
  }
}
