package crossword.script.stage;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.ByteArrayOutputStream;

/** What has been written to one of the runner's own {@code EmbeddedChannel}s. */
public final class Written {
  private static final byte[] NOTHING = {};

  private Written() {}

  /** Takes it all, as one array. */
  public static byte[] takeFrom(EmbeddedChannel channel) {
    if (channel.outboundMessages().isEmpty()) {
      return NOTHING;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (Object each; (each = channel.outboundMessages().poll()) != null; ) {
      if (!(each instanceof ByteBuf buffer)) {
        throw new IllegalArgumentException(
            "The framer must turn each ByteBuf that is written into bytes.");
      }
      bytes.writeBytes(ByteBufUtil.getBytes(buffer));
      buffer.release();
    }
    return bytes.toByteArray();
  }
}
