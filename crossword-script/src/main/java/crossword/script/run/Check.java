package crossword.script.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crossword.script.language.Difference;
import crossword.script.language.ExactBytes;
import crossword.script.language.Expectation;
import crossword.script.language.ScriptFault;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Stage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One step that expects something of a connection. Each way to fail has its own words. */
final class Check {
  private static final int SKIPPED_SHOWN = 8;
  private static final String THE_END = "the end of the connection";
  private static final Pattern JSON_ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private final Step step;
  private final Peer peer;
  private final Stage stage;
  private final Dialect dialect;
  private final String subject;
  private final long since = System.nanoTime();

  Check(Step step, Peer peer, Stage stage, Dialect dialect, boolean ofClient) {
    this.step = step;
    this.peer = peer;
    this.stage = stage;
    this.dialect = dialect;
    subject = step.who() + (ofClient ? " sent" : " got");
  }

  void next(Expectation expected) throws ScriptFault, IOException, InterruptedException {
    for (int i = 1; i <= step.count(); i++) {
      String which = step.count() == 1 ? "" : " (number " + i + " of " + step.count() + ")";
      byte[] message = awaitMessage(expected);
      if (message == null) {
        throw fault(" no message" + which, Shown.of(expected.bytes()), silence());
      }
      Difference difference = difference(expected, message).orElse(null);
      if (difference != null) {
        throw fault(
            " something else" + which,
            Shown.text(
                    expected.bytes(),
                    expected.isJson() || peer.speaksHttp() ? 0 : difference.offset())
                .text(),
            Shown.text(message, difference.offset()).marked()
                + "\n differs: "
                + difference.words());
      }
    }
  }

  void eventually(Expectation expected) throws ScriptFault, IOException, InterruptedException {
    Deque<Supplier<String>> skipped = new ArrayDeque<>();
    int count = 0;
    for (byte[] message = awaitMessage(expected);
        message != null;
        message = awaitMessage(expected)) {
      Optional<Difference> difference = difference(expected, message);
      if (difference.isEmpty()) {
        return;
      }
      byte[] other = message;
      skipped.add(
          () ->
              "\n skipped: "
                  + Shown.of(other)
                  + (expected.sameKind(other)
                      ? "\n          (" + difference.get().words() + ")"
                      : ""));
      if (++count > SKIPPED_SHOWN) {
        skipped.remove();
      }
    }
    String earlier =
        count > SKIPPED_SHOWN ? "\n skipped: " + (count - SKIPPED_SHOWN) + " earlier messages" : "";
    throw new ScriptFault(
        step.line(),
        subject
            + " no such message.\nexpected: "
            + Shown.of(expected.bytes())
            + earlier
            + skipped.stream().map(Supplier::get).collect(joining())
            + (count == 0 ? "\n  actual: " : "\n    then: ")
            + silence());
  }

  /** Returns the bytes that came. */
  byte[] exactly(ExactBytes expected) throws ScriptFault, InterruptedException {
    ByteArrayOutputStream actual = new ByteArrayOutputStream();
    int wrong = -1;
    while (wrong < 0 && actual.size() < expected.length() && peer.awaitBytes(since)) {
      int checked = actual.size();
      actual.writeBytes(peer.takeBytes(expected.length() - checked));
      wrong = expected.firstWrong(actual.toByteArray(), checked);
    }
    int offset = wrong < 0 ? actual.size() : wrong;
    if (offset == expected.length()) {
      peer.took(actual.toByteArray());
      return actual.toByteArray();
    }
    boolean hex = step.verb() == Step.Verb.NEXT_HEX;
    String wanted = hex ? expected.hexAround(offset) : Shown.text(expected.bytes(), offset).text();
    if (actual.size() == 0) {
      throw fault(" no bytes", wanted, silence());
    }
    String shown =
        (hex ? Shown.hex(actual.toByteArray(), offset) : Shown.text(actual.toByteArray(), offset))
            .marked();
    throw wrong < 0
        ? fault(
            " only " + offset + " of " + Shown.count(expected.length()),
            wanted,
            shown + "\n    then: " + silence())
        : fault(" something else", wanted, shown + "\n differs: at byte " + (wrong + 1));
  }

  void quiet() throws ScriptFault, IOException, InterruptedException {
    stage.settle();
    byte[] unread = takeMessage(null);
    if (unread != null || peer.unfinishedMessage().length > 0) {
      throw fault(
          " something else",
          "nothing",
          Shown.of(unread != null ? unread : peer.unfinishedMessage()));
    }
  }

  void closed(boolean skipping) throws ScriptFault, IOException, InterruptedException {
    for (byte[] message = awaitMessage(null); message != null; message = awaitMessage(null)) {
      if (!skipping) {
        throw fault(" something else", THE_END, Shown.of(message));
      }
    }
    if (!skipping && peer.unfinishedMessage().length > 0) {
      throw fault(" something else", THE_END, Shown.of(peer.unfinishedMessage()));
    }
    if (!peer.ending().equals("closed") && !peer.ending().equals("reset")) {
      throw fault(
          " no close",
          THE_END,
          peer.ending().isEmpty() ? "it is still open, " + waited() : "it was " + peer.ending());
    }
  }

  void neverSees(String text) throws ScriptFault, InterruptedException {
    stage.settle();
    Pattern secret =
        Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    for (byte[] bytes : peer.everythingReceived()) {
      String received =
          JSON_ESCAPE
              .matcher(new String(bytes, UTF_8))
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
      Matcher found = secret.matcher(received);
      if (found.find()) {
        int lineStart = received.lastIndexOf('\n', found.start()) + 1;
        int offset = received.substring(lineStart, found.start()).getBytes(UTF_8).length;
        byte[] line = received.substring(lineStart).split("\n", 2)[0].getBytes(UTF_8);
        throw fault(
            " what must never be seen",
            "no \"" + Shown.text(text) + "\", in any letter case",
            Shown.text(line, offset).marked());
      }
    }
  }

  private byte @Nullable [] awaitMessage(@Nullable Expectation expected)
      throws ScriptFault, IOException, InterruptedException {
    byte[] message = takeMessage(expected);
    while (message == null && peer.awaitBytes(since)) {
      message = takeMessage(expected);
    }
    // The end of the connection may have ended a message.
    return message == null ? takeMessage(expected) : message;
  }

  /** Answers what the dialect answers by itself, unless that very kind of message is expected. */
  private byte @Nullable [] takeMessage(@Nullable Expectation expected)
      throws ScriptFault, IOException, InterruptedException {
    for (byte[] message = peer.takeMessage(); message != null; message = peer.takeMessage()) {
      Optional<String> fault = dialect.faultIn(message);
      if (fault.isPresent()) {
        throw new ScriptFault(
            step.line(),
            subject
                + " a message that breaks the protocol.\n  actual: "
                + Shown.of(message)
                + "\n   fault: "
                + Shown.text(fault.get()));
      }
      Optional<String> reply = dialect.replyTo(message);
      if (reply.isEmpty() || (expected != null && expected.sameKind(message))) {
        return message;
      }
      peer.reply(reply.get());
    }
    return null;
  }

  /** Tells a stall, half a message and a lost connection apart. */
  private String silence() {
    String end =
        peer.ending().isEmpty() ? "nothing, " + waited() : THE_END + ": it was " + peer.ending();
    byte[] unfinished = peer.unfinishedMessage();
    return unfinished.length == 0
        ? end
        : Shown.count(unfinished.length)
            + " of a message that did not end: "
            + Shown.of(unfinished)
            + "\n    then: "
            + end;
  }

  private String waited() {
    return stage.waited(since)
        + (peer.isReading() ? "" : "; " + step.who() + " has stopped reading");
  }

  private Optional<Difference> difference(Expectation expected, byte[] message) throws ScriptFault {
    return peer.speaksHttp() ? expected.httpDifference(message) : expected.difference(message);
  }

  private ScriptFault fault(String what, String expected, String actual) {
    return new ScriptFault(
        step.line(), subject + what + ".\nexpected: " + expected + "\n  actual: " + actual);
  }
}
