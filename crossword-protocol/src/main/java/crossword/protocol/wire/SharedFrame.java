package crossword.protocol.wire;

import static java.util.Objects.requireNonNull;

import crossword.protocol.Frame;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One frame that is written to many channels. The first pipeline that it passes through encodes it,
 * and the others reuse those bytes.
 */
public final class SharedFrame {
  /** Null once it is encoded: a BOARD is kept for a while, and its bytes are enough. */
  private @Nullable Frame frame;

  private byte @Nullable [] json;

  public SharedFrame(Frame frame) {
    this.frame = frame;
  }

  /** Returns the frame's JSON. The channels may be on different threads, hence the lock. */
  public synchronized byte[] json(Function<Frame, byte[]> encoder) {
    if (json == null) {
      json = encoder.apply(requireNonNull(frame));
      frame = null;
    }
    return json;
  }
}
