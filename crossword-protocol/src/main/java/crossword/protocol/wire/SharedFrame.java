package crossword.protocol.wire;

import static java.util.Objects.requireNonNull;

import crossword.protocol.Frame;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One frame that is written to many channels. The first pipeline that it passes through encodes it,
 * and the others reuse those bytes.
 */
public final class SharedFrame {
  private final @Nullable Frame frame;
  private @Nullable ByteBuf json;

  public SharedFrame(Frame frame) {
    this.frame = frame;
  }

  /** A frame that is encoded already. */
  SharedFrame(ByteBuf json) {
    frame = null;
    this.json = json;
  }

  /**
   * Returns a view of the frame's JSON, for one channel to write and release. The channels may be
   * on different threads, hence the lock.
   */
  public synchronized ByteBuf json(Function<Frame, byte[]> encoder) {
    if (json == null) {
      json = Unpooled.wrappedBuffer(encoder.apply(requireNonNull(frame)));
    }
    return json.retainedDuplicate();
  }
}
