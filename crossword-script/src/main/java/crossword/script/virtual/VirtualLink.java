package crossword.script.virtual;

import crossword.script.stage.Receiver;
import crossword.script.stage.Wire;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** The network and the kernel's buffers between the runner and one {@link VirtualSocket}. */
final class VirtualLink implements Wire {
  /** What the kernel would hold for a far end that does not read. A real one holds far more. */
  private static final int KERNEL_BYTES = 4096;

  private static final int LARGEST_READ = 65_536;

  /** What the runner has done, in the order that the socket will learn of it. */
  sealed interface Arrival {
    @SuppressWarnings("ArrayRecordComponent") // Arrivals are never compared.
    record Bytes(byte[] bytes) implements Arrival {}

    record End() implements Arrival {}
  }

  final Queue<Arrival> arrivals = new ArrayDeque<>();

  /** What the socket has written, and the runner has not been given. */
  final ByteArrayOutputStream output = new ByteArrayOutputStream();

  private final Receiver receiver;
  private boolean reading = true;
  private boolean gone;
  private boolean resetIsNews;

  VirtualLink(Receiver receiver) {
    this.receiver = receiver;
  }

  @Override
  public void write(byte[] bytes) {
    for (int at = 0; (at == 0 || at < bytes.length) && !gone; at += LARGEST_READ) {
      arrivals.add(
          new Arrival.Bytes(
              Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + LARGEST_READ))));
    }
  }

  @Override
  public void halfClose() {
    arrivals.add(new Arrival.End());
  }

  @Override
  public void close() {
    halfClose();
    gone = true;
    reading = true;
  }

  @Override
  public void reset() {
    arrivals.clear();
    gone = true;
    resetIsNews = true;
  }

  @Override
  public void setReading(boolean value) {
    reading = value || gone;
  }

  /** Returns true once for a reset. */
  boolean takeReset() {
    boolean reset = resetIsNews;
    resetIsNews = false;
    return reset;
  }

  boolean isGone() {
    return gone;
  }

  int roomForOutput() {
    return (reading ? LARGEST_READ : KERNEL_BYTES) - output.size();
  }

  boolean canDeliver() {
    return reading && output.size() > 0;
  }

  /** Returns false if the bytes are answered with a reset, as a far end that has gone does. */
  boolean deliver() {
    byte[] bytes = output.toByteArray();
    output.reset();
    return !gone && receiver.add(bytes);
  }

  void deliverEnd() {
    if (reading && !gone) {
      receiver.end("closed");
    }
  }
}
