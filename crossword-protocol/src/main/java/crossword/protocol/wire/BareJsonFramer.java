package crossword.protocol.wire;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.json.JsonObjectDecoder;
import java.util.List;

/**
 * Cuts the stream where a JSON object's braces balance. Nothing is added to what is written.
 *
 * <pre>
 * {"action":"hello"}{"act  ->  {"action":"hello"}   (five bytes wait for more)
 * </pre>
 *
 * With no delimiter there is nothing to resynchronise on, so after any fault this decoder drops
 * everything and its owner must close. Netty's own limit is on all that is buffered, so it is not
 * used. Instead the decoder is shown no more than the limit at a time.
 */
public final class BareJsonFramer extends JsonObjectDecoder {
  private final int maxBytes;
  private boolean broken;

  public BareJsonFramer(int maxBytes) {
    super(Integer.MAX_VALUE);
    this.maxBytes = maxBytes;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out)
      throws Exception {
    if (broken) {
      in.skipBytes(in.readableBytes());
      return;
    }
    ByteBuf window = in.slice(in.readerIndex(), Math.min(in.readableBytes(), maxBytes));
    broken = true;
    super.decode(context, window, out);
    in.skipBytes(window.readerIndex());
    if (window.readerIndex() == 0 && in.readableBytes() > maxBytes) {
      throw new TooLongFrameException("An object is longer than " + maxBytes + " bytes.");
    }
    broken = false;
  }
}
