package crossword.protocol.wire;

import io.netty.channel.CombinedChannelDuplexHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.TooLongFrameException;

/**
 * Cuts the stream at each length prefix, and puts one before each written message.
 *
 * <pre>
 * 00 00 00 0F {"type":"PING"} 00 00  ->  {"type":"PING"}   (two bytes wait for more)
 * </pre>
 *
 * A length past the limit raises {@link TooLongFrameException} before any of its bytes are kept.
 */
public final class LengthFramer
    extends CombinedChannelDuplexHandler<LengthFieldBasedFrameDecoder, LengthFieldPrepender> {
  private static final int PREFIX = 4;

  public LengthFramer(int maxBytes) {
    // The decoder's limit counts the prefix too.
    super(
        new LengthFieldBasedFrameDecoder(
            PREFIX + maxBytes,
            /* lengthFieldOffset= */ 0,
            /* lengthFieldLength= */ PREFIX,
            /* lengthAdjustment= */ 0,
            /* initialBytesToStrip= */ PREFIX),
        new LengthFieldPrepender(PREFIX));
  }
}
