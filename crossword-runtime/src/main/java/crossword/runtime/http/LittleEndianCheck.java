package crossword.runtime.http;

import crossword.protocol.ErrorCode;
import crossword.runtime.net.LimitException;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/**
 * Catches a client that writes its length prefix with the least significant byte first.
 *
 * <pre>
 * 00 00 00 0F {"type":"PING"}   big-endian, as the protocol says
 * 0F 00 00 00 {"type":"PING"}   little-endian: it looks like a line that never ends
 * </pre>
 *
 * No line of JSON has zero bytes in third and fourth place. The ERROR is sent with a little-endian
 * prefix, since that is what this client can read. For any other client the handler removes itself.
 */
final class LittleEndianCheck extends ChannelDuplexHandler {
  private static final int PREFIX = 4;

  private int seen;
  private int prefix;

  private boolean caught() {
    return seen == PREFIX && (prefix & 0xFFFF) == 0;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    ByteBuf bytes = (ByteBuf) message;
    for (int i = bytes.readerIndex(); i < bytes.writerIndex() && seen < PREFIX; i++, seen++) {
      prefix = (prefix << 8) | bytes.getUnsignedByte(i);
    }
    if (caught()) {
      bytes.release();
      context.fireExceptionCaught(
          new LimitException(
              ErrorCode.FRAME_TOO_LONG,
              "The length prefix "
                  + hex(prefix)
                  + " looks little-endian. It must be big-endian: "
                  + hex(Integer.reverseBytes(prefix))
                  + "."));
      return;
    }
    context.fireChannelRead(bytes);
    if (seen == PREFIX && !context.isRemoved()) {
      context.pipeline().remove(this);
    }
  }

  private static String hex(int value) {
    return HexFormat.ofDelimiter(" ")
        .withUpperCase()
        .formatHex(ByteBuffer.allocate(PREFIX).putInt(value).array());
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (caught()) {
      context.write(context.alloc().buffer(PREFIX).writeIntLE(((ByteBuf) message).readableBytes()));
    }
    context.write(message, promise);
  }
}
