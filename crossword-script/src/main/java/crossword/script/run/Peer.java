package crossword.script.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.script.framing.TlsWire;
import crossword.script.language.Script;
import crossword.script.language.Shown;
import crossword.script.stage.Inbox;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import crossword.script.stage.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runner's end of one connection. Bytes stay in the inbox until a step asks for them. If the
 * script also expects exact bytes, they go to the framer one at a time, so that it can expect a
 * message, then exact bytes, then a message.
 */
final class Peer {
  /** With more than this unread, even the rest of a message is framed in bulk. */
  private static final int BULK = 8192;

  private final String who;
  private final Wire wire;
  private final Inbox inbox;
  private final Dialect dialect;
  private final Framer framer;
  private final Sender sender;
  private final Stage stage;
  private final Script script;
  private final boolean onlyMessages;

  /** Every message and every run of exact bytes that a step has taken. */
  private final List<byte[]> taken = new ArrayList<>();

  private final @Nullable TlsWire tls;

  /** What waits for a {@code rest} step, or null. */
  private @Nullable ByteArrayOutputStream heldBack;

  private int handshakeBytes;
  private boolean reading = true;
  private boolean sending = true;
  private boolean closedHere;
  private boolean endedByScript;
  private boolean framerKnowsEnd;

  Peer(
      String who,
      Dialect dialect,
      String framing,
      Sender sender,
      Stage stage,
      Script script,
      boolean onlyMessages)
      throws IOException, InterruptedException {
    this.who = who;
    this.dialect = dialect;
    this.sender = sender;
    this.stage = stage;
    this.script = script;
    this.onlyMessages = onlyMessages;
    inbox = new Inbox(who, stage.transcript());
    framer = new Framer(dialect, framing, stage.address());
    tls = dialect.tls().map(handler -> new TlsWire(handler, inbox)).orElse(null);
    wire = tls == null ? stage.connect(who, inbox) : tls.over(stage.connect(who, tls));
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
    if (tls != null
        && (!stage.await(() -> tls.isReady() || inbox.hasNews(), since) || !tls.isReady())) {
      throw new IOException(
          "The TLS handshake did not end: "
              + (inbox.ending().isEmpty()
                  ? "nothing more came, " + stage.waited(since)
                  : "the connection was " + inbox.ending())
              + ".");
    }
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
    endedByScript = true;
    closedHere = true;
    wire.close();
  }

  void reset() {
    signal("reset");
    sending = false;
    endedByScript = true;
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

  /** Notes the bytes that one step has taken, which may have come in any number of reads. */
  void took(byte[] bytes) {
    taken.add(bytes);
  }

  /** Returns the next message among the bytes that have come, or null if none is whole. */
  byte @Nullable [] takeMessage() throws IOException, InterruptedException {
    while (framer.messages().isEmpty() && canFrameMore()) {
      answer(frameMore());
    }
    byte[] message = framer.messages().poll();
    if (message == null && !framer.fault().isEmpty()) {
      throw new IOException("The bytes that came break the framing: " + Shown.text(framer.fault()));
    }
    if (message != null) {
      taken.add(message);
    }
    return message;
  }

  private boolean canFrameMore() {
    boolean endIsNews = dialect.closeEndsMessage() && !framerKnowsEnd && !inbox.ending().isEmpty();
    return framer.fault().isEmpty() && (inbox.unread() > 0 || endIsNews);
  }

  private byte[] frameMore() {
    int unread = inbox.unread();
    if (unread == 0) {
      framerKnowsEnd = true;
      framer.endInput();
      return new byte[0];
    }
    return framer.feed(
        inbox.take(!onlyMessages ? 1 : Math.max(framer.mostToFeed(unread), unread - BULK)));
  }

  byte[] unfinishedMessage() {
    return framer.unfinished();
  }

  boolean speaksHttp() {
    return framer.speaksHttp();
  }

  /**
   * Returns all that has come, as bytes and also as messages, which a framing may have masked or
   * compressed. The handshake is left out: its random key may spell any word.
   */
  List<byte[]> everythingReceived() throws InterruptedException {
    while (onlyMessages && canFrameMore()) {
      answer(frameMore());
    }
    byte[] all = inbox.all();
    List<byte[]> received =
        new ArrayList<>(List.of(Arrays.copyOfRange(all, handshakeBytes, all.length)));
    received.addAll(taken);
    received.addAll(framer.messages());
    return received;
  }

  /**
   * Returns what the steps took, then what they left, and how the connection ended. What is left
   * when the script has ended the connection itself depends on a race, and does not count.
   */
  List<byte[]> everything() {
    List<byte[]> pieces = new ArrayList<>(taken);
    if (endedByScript) {
      return pieces;
    }
    while (onlyMessages && canFrameMore()) {
      frameMore();
    }
    pieces.addAll(framer.messages());
    Stream.of(
            framer.unfinished(),
            inbox.take(inbox.unread()),
            ending().isEmpty() ? new byte[0] : "(the end of the connection)".getBytes(UTF_8))
        .filter(piece -> piece.length > 0)
        .forEach(pieces::add);
    return pieces;
  }

  String who() {
    return who;
  }

  void release() {
    framer.close();
    if (tls != null) {
      tls.release();
    }
  }

  /** Returns how the connection ended, or nothing while it is open. */
  String ending() {
    return inbox.ending().isEmpty() && (closedHere || !framer.isOpen()) ? "closed" : inbox.ending();
  }

  boolean isReading() {
    return reading;
  }
}
