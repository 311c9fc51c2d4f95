package crossword.script.stage;

import java.util.Arrays;

/**
 * Every byte that one connection has brought to the runner. One thread fills it, and another reads.
 */
public final class Inbox implements Receiver {
  public static final int MOST_BYTES = 32 << 20;

  private final String who;
  private final Transcript transcript;
  private byte[] bytes = new byte[256];
  private int size;
  private int taken;
  private String ending = "";

  public Inbox(String who, Transcript transcript) {
    this.who = who;
    this.transcript = transcript;
  }

  @Override
  public synchronized boolean add(byte[] more) {
    if (size + more.length > MOST_BYTES) {
      end("cut off after " + (MOST_BYTES >> 20) + " MiB of output");
      return false;
    }
    if (size + more.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.min(MOST_BYTES, 2 * (size + more.length)));
    }
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
    transcript.bytes(Transcript.Kind.BYTES_IN, who, more);
    return true;
  }

  @Override
  public synchronized void end(String how) {
    if (ending.isEmpty()) {
      ending = how;
      transcript.words(Transcript.Kind.SIGNAL_IN, who, how);
    }
  }

  /** Returns how the connection ended, or nothing while it is open. */
  public synchronized String ending() {
    return ending;
  }

  public synchronized int unread() {
    return size - taken;
  }

  /** Returns whether there are unread bytes, or no more will come. */
  public synchronized boolean hasNews() {
    return taken < size || !ending.isEmpty();
  }

  public synchronized byte[] take(int most) {
    int from = taken;
    taken += Math.min(most, size - taken);
    return Arrays.copyOfRange(bytes, from, taken);
  }

  /** Returns all the bytes so far, read or not. */
  public synchronized byte[] all() {
    return Arrays.copyOf(bytes, size);
  }
}
