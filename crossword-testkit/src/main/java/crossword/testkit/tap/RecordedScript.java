package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.ErrorCode;
import crossword.protocol.Framing;
import crossword.runtime.net.Limits;
import crossword.script.language.Shown;
import crossword.script.live.SocketStage;
import crossword.testkit.tap.Happening.Kind;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes a recording as a script that a fresh server passes. */
final class RecordedScript {
  private static final List<String> NAMES =
      List.of("ada", "bob", "cy", "dee", "eve", "fay", "gus", "hal");

  /** A server that speaks after so long a silence was not answering anyone: a timer has rung. */
  private static final Duration SILENCE = Duration.ofSeconds(1);

  private static final int HEX_BYTES_A_LINE = 24;

  private final StringBuilder text = new StringBuilder();
  private final RecordedFrames frames = new RecordedFrames();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, Integer> sendsSincePause = new HashMap<>();

  /** A PONG can overtake other frames, so a PING is put off until its client has caught up. */
  private final Set<Integer> pingsPutOff = new TreeSet<>();

  private final Set<Integer> pinged = new HashSet<>();
  private final Messages messages;
  private final boolean keepsTime;
  private @Nullable Duration writtenUpTo;

  private RecordedScript(Messages messages) {
    this.messages = messages;
    keepsTime = hasTimers(messages.all());
  }

  static String of(Messages messages, Optional<String> puzzleFile) {
    RecordedScript script = new RecordedScript(messages);
    script.line("# Recorded by the tap.");
    if (messages.isBareJson()) {
      script.line("game match3");
    }
    puzzleFile.ifPresent(
        name -> {
          script.line(
              "# The puzzle is the board as it was seen, with X for each letter that never showed.");
          script.line("puzzle " + name);
        });
    messages.all().stream()
        .takeWhile(each -> !each.has("code", ErrorCode.SHUTTING_DOWN.toString()))
        .forEach(script::add);
    List.copyOf(script.pingsPutOff).forEach(script::writePing);
    return script.text.toString();
  }

  private static boolean hasTimers(List<Happening> all) {
    Duration lastAction = null;
    for (Happening each : all) {
      if (isKeepAlive(each)) {
        continue;
      }
      // A LOBBY can be slow because the puzzle is being laid out.
      if (each.from() == End.CLIENT || each.has("type", "LOBBY")) {
        lastAction = each.time();
      } else if (lastAction != null
          && each.time().minus(lastAction).compareTo(SILENCE) > 0
          && !each.has("code", ErrorCode.SHUTTING_DOWN.toString())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isKeepAlive(Happening each) {
    return each.json().filter(frame -> frame.size() == 1).isPresent()
        && each.has("type", each.from() == End.CLIENT ? "PING" : "PONG");
  }

  private void add(Happening each) {
    int connection = each.connection();
    String name =
        names.computeIfAbsent(
            connection,
            first ->
                names.size() < NAMES.size()
                    ? NAMES.get(names.size())
                    : "client" + (names.size() + 1));
    if (keepsTime) {
      waitUntil(each);
    }
    if (isKeepAlive(each)) {
      // Without the waits, only the first PING changes anything.
      if (each.from() == End.SERVER && (pinged.add(connection) || keepsTime)) {
        pingsPutOff.add(connection);
      }
      return;
    }
    if (each.from() == End.CLIENT) {
      writePing(connection);
      stayUnderTheRateLimit(connection);
    } else if (each.kind() == Kind.CLOSED
        || each.has("fatal", "true")
        || each.has("type", "SCORE")) {
      pingsPutOff.remove(connection);
    }
    switch (each.kind()) {
      case OPENED ->
          line(
              name
                  + (messages.framingOf(connection) == Framing.LINES
                      ? " connects"
                      : " uses " + messages.framingOf(connection)));
      case CLOSED -> line(name + (each.from() == End.CLIENT ? " closes" : " ... closed"));
      case MESSAGE ->
          line(
              name
                  + " "
                  + each.from().arrow
                  + " "
                  + each.json()
                      .map(frame -> frames.text(each.from(), frame))
                      .orElseGet(() -> Shown.text(new String(each.bytes(), UTF_8))));
      case BYTES -> writeBytes(name + (each.from() == End.CLIENT ? " " : " <"), each.bytes());
    }
  }

  private void writeBytes(String start, byte[] bytes) {
    if (Shown.isText(bytes)) {
      line(
          start
              + "raw "
              + Shown.escaped(bytes).replace("${", "\\x24{").replaceAll("^ | $", "\\\\x20"));
      return;
    }
    for (int at = 0; at < bytes.length; at += HEX_BYTES_A_LINE) {
      line(
          start
              + "hex "
              + HexFormat.ofDelimiter(" ")
                  .withUpperCase()
                  .formatHex(bytes, at, Math.min(bytes.length, at + HEX_BYTES_A_LINE)));
    }
  }

  private void writePing(int connection) {
    if (pingsPutOff.remove(connection)) {
      line(names.get(connection) + " > {\"type\":\"PING\"}");
      line(names.get(connection) + " < {\"type\":\"PONG\"}");
    }
  }

  /** A replay is far faster than a person. */
  private void stayUnderTheRateLimit(int connection) {
    if (sendsSincePause.merge(connection, 1, Integer::sum) >= Limits.FRAMES_A_SECOND * 4 / 5
        && !keepsTime) {
      line("wait 1s");
      sendsSincePause.clear();
    }
  }

  /** Rounds up before the server speaks, so that its timer has surely rung. */
  private void waitUntil(Happening next) {
    long gap = writtenUpTo == null ? 0 : next.time().minus(writtenUpTo).toMillis();
    if (writtenUpTo != null && gap < 300) {
      return;
    }
    writtenUpTo = next.time();
    List.copyOf(pingsPutOff).forEach(this::writePing);
    // A longer wait would make a live run skip the script.
    long longest = SocketStage.LONGEST_WAIT.toMillis();
    for (long left = gap + (gap > 0 && next.from() == End.SERVER ? 400 : 0);
        left > 0;
        left -= longest) {
      line("wait " + Math.min(left, longest) + "ms");
    }
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
