package crossword.protocol.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandler;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.CombinedChannelDuplexHandler;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayList;
import java.util.List;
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
    super(new Decoder(maxBytes), new Encoder(lineEnd.getBytes(US_ASCII)));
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

  /** Gathers the lines that are written before a flush into one buffer, which is much cheaper. */
  private static final class Encoder extends ChannelOutboundHandlerAdapter {
    private final byte[] lineEnd;
    private final List<ByteBuf> messages = new ArrayList<>(0);
    private int size;

    Encoder(byte[] lineEnd) {
      this.lineEnd = lineEnd;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
      ByteBuf text = (ByteBuf) message;
      messages.add(text);
      size += text.readableBytes() + lineEnd.length;
      if (!promise.isVoid()) {
        // The writer wants to know when this one has been sent, so it cannot wait for others.
        writeLines(context, promise);
      }
    }

    @Override
    public void flush(ChannelHandlerContext context) {
      if (!messages.isEmpty()) {
        writeLines(context, context.voidPromise());
      }
      context.flush();
    }

    private void writeLines(ChannelHandlerContext context, ChannelPromise promise) {
      ByteBuf lines = context.alloc().ioBuffer(size);
      messages.forEach(text -> lines.writeBytes(text).writeBytes(lineEnd));
      releaseMessages();
      context.write(lines, promise);
    }

    private void releaseMessages() {
      messages.forEach(ByteBuf::release);
      messages.clear();
      size = 0;
    }

    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
      flush(context);
      context.close(promise);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
      releaseMessages();
    }
  }
}
