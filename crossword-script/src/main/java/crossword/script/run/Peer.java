package crossword.script.run;

import crossword.script.language.Script;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Inbox;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import crossword.script.stage.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The runner's end of one connection. Bytes stay in the inbox until a step asks for them, and go to
 * the framer one at a time. So a script can expect a message, then exact bytes, then a message.
 */
final class Peer {
  /** With more than this unread, a script that expects only messages has them framed in bulk. */
  private static final int BULK = 8192;

  private final String who;
  private final Wire wire;
  private final Inbox inbox;
  private final Framer framer;
  private final Sender sender;
  private final Stage stage;
  private final Script script;
  private final boolean onlyMessages;

  /** Every message so far, since a framing such as WebSocket can mask its bytes. */
  private final ByteArrayOutputStream heard = new ByteArrayOutputStream();

  /** What waits for a {@code rest} step, or null. */
  private @Nullable ByteArrayOutputStream heldBack;

  private int handshakeBytes;
  private boolean reading = true;
  private boolean sending = true;
  private boolean closedHere;

  Peer(String who, Framer framer, Sender sender, Stage stage, Script script)
      throws IOException, InterruptedException {
    this.who = who;
    this.framer = framer;
    this.sender = sender;
    this.stage = stage;
    this.script = script;
    onlyMessages = !script.has(Step.Verb.NEXT_HEX) && !script.has(Step.Verb.NEXT_RAW);
    inbox = new Inbox(who, stage.transcript());
    wire = stage.connect(who, inbox);
    stage
        .transcript()
        .words(
            script.forClients() ? Transcript.Kind.SIGNAL_IN : Transcript.Kind.SIGNAL_OUT,
            who,
            "connected");
  }

  /** Returns whether the framing's handshake, if it has one, went through. */
  boolean shakeHands() throws IOException, InterruptedException {
    long since = System.nanoTime();
    answer(framer.takeOutput());
    while (!framer.isReady() && framer.fault().isEmpty() && awaitBytes(since)) {
      answer(framer.feed(inbox.take(1)));
    }
    handshakeBytes = inbox.all().length - inbox.unread();
    return framer.isReady();
  }

  private void answer(byte[] bytes) throws InterruptedException {
    if (bytes.length > 0 && sending) {
      sender.send(who, wire, bytes);
      sender.flush();
    }
  }

  /** Sends a message that no step asked for. */
  void reply(String message) throws IOException, InterruptedException {
    answer(framer.frame(message));
  }

  void send(String message) throws IOException, InterruptedException {
    byte[] bytes = framer.frame(message);
    if (heldBack != null) {
      heldBack.writeBytes(bytes);
    } else {
      send(bytes);
    }
  }

  void send(byte[] bytes) throws IOException, InterruptedException {
    if (!sending) {
      throw new IOException(
          "That side of the connection has been ended, so nothing more can be sent. To go on, write \""
              + who
              + " connects\".");
    }
    sender.send(who, wire, bytes);
  }

  /** Frames a message, but sends only its first bytes until {@link #sendRest}. */
  void sendPart(int count, String message) throws IOException, InterruptedException {
    sendRest();
    byte[] bytes = framer.frame(message);
    int now = Math.min(count, bytes.length);
    send(Arrays.copyOf(bytes, now));
    heldBack = new ByteArrayOutputStream();
    heldBack.write(bytes, now, bytes.length - now);
  }

  void sendRest() throws IOException, InterruptedException {
    if (heldBack != null) {
      send(heldBack.toByteArray());
      heldBack = null;
    }
  }

  void close() {
    signal("closed");
    sending = false;
    closedHere = true;
    wire.close();
  }

  void reset() {
    signal("reset");
    sending = false;
    closedHere = true;
    wire.reset();
  }

  void halfClose() {
    signal("half-closed");
    sending = false;
    wire.halfClose();
  }

  void setReading(boolean value) {
    reading = value;
    wire.setReading(value);
  }

  private void signal(String what) {
    stage.transcript().words(Transcript.Kind.SIGNAL_OUT, who, what);
  }

  /**
   * A client closes when its server has. A server stays, since its client may be waiting to read.
   */
  void closeIfServerHas() {
    if (!script.forClients() && !closedHere && !inbox.ending().isEmpty()) {
      closedHere = true;
      wire.close();
    }
  }

  /** Returns false if no more bytes come in time. */
  boolean awaitBytes(long since) throws InterruptedException {
    return inbox.unread() > 0
        || (stage.await(() -> closedHere || inbox.hasNews(), since) && inbox.unread() > 0);
  }

  byte[] takeBytes(int most) {
    return inbox.take(most);
  }

  /** Returns the next message among the bytes that have come, or null if none is whole. */
  byte @Nullable [] takeMessage() throws IOException, InterruptedException {
    byte[] message = framer.takeMessage();
    while (message == null && inbox.unread() > 0 && framer.fault().isEmpty()) {
      answer(framer.feed(inbox.take(onlyMessages && inbox.unread() > BULK ? BULK : 1)));
      message = framer.takeMessage();
    }
    if (message == null && !framer.fault().isEmpty()) {
      throw new IOException("The bytes that came break the framing: " + Shown.text(framer.fault()));
    }
    if (message != null) {
      heard.writeBytes(message);
      heard.write('\n');
    }
    return message;
  }

  byte[] unfinishedMessage() {
    return framer.unfinished();
  }

  /**
   * Returns all that has come, as bytes and as the messages that have been taken. The handshake is
   * left out: its random key may spell any word.
   */
  List<byte[]> everythingReceived() {
    byte[] all = inbox.all();
    return List.of(Arrays.copyOfRange(all, handshakeBytes, all.length), heard.toByteArray());
  }

  /** Returns how the connection ended, or nothing while it is open. */
  String ending() {
    return inbox.ending().isEmpty() && (closedHere || !framer.isOpen()) ? "closed" : inbox.ending();
  }

  boolean isReading() {
    return reading;
  }
}
