package crossword.protocol.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandler;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.CombinedChannelDuplexHandler;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the stream at each line end, LF or CRLF, and ends each written message with one.
 *
 * <pre>
 * {"type":"PING"} 0D 0A {"ty  ->  {"type":"PING"}   (four bytes wait for more)
 * </pre>
 *
 * A line past the limit raises {@link TooLongFrameException} at once, not when it finally ends.
 */
public final class LineFramer
    extends CombinedChannelDuplexHandler<ByteToMessageDecoder, ChannelOutboundHandler> {
  public LineFramer(int maxBytes, String lineEnd) {
    super(new Decoder(maxBytes), new Encoder(Unpooled.wrappedBuffer(lineEnd.getBytes(US_ASCII))));
  }

  private static final class Decoder extends LineBasedFrameDecoder {
    private final int maxBytes;

    Decoder(int maxBytes) {
      // One spare byte: a read may end between the CR and the LF of the longest allowed line.
      super(maxBytes + 1, /* stripDelimiter= */ true, /* failFast= */ true);
      this.maxBytes = maxBytes;
    }

    @Override
    protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf in) throws Exception {
      ByteBuf line = (ByteBuf) super.decode(context, in);
      if (line != null && line.readableBytes() > maxBytes) {
        line.release();
        throw new TooLongFrameException("A line is longer than " + maxBytes + " bytes.");
      }
      return line;
    }
  }

  private static final class Encoder extends ChannelOutboundHandlerAdapter {
    private final ByteBuf lineEnd;

    Encoder(ByteBuf lineEnd) {
      this.lineEnd = lineEnd;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
      context.write(message, context.voidPromise());
      context.write(lineEnd.retainedDuplicate(), promise);
    }
  }
}
