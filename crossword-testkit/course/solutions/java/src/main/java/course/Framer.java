package course;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageCodec;
import io.netty.handler.codec.TooLongFrameException;
import java.util.List;

/** Frames one connection. Its first byte chooses the framing: zero means length prefixes. */
final class Framer extends ByteToMessageCodec<String> {
  private static final int MAX_BYTES = 16_384;
  private static final int PREFIX = 4;

  private boolean chosen;
  private boolean prefixed;

  /** Netty calls this again for as long as it takes bytes out of {@code in}. */
  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (!chosen) {
      chosen = true;
      prefixed = in.getByte(in.readerIndex()) == 0;
    }
    if (prefixed) {
      takePrefixed(in, out);
    } else {
      takeLine(in, out);
    }
  }

  private static void takeLine(ByteBuf in, List<Object> out) {
    int length = in.bytesBefore((byte) '\n');
    if (length < 0) {
      // The last byte may be the CR of a line that is just short enough.
      check(in.readableBytes() - 1, in);
      return;
    }
    int end = length > 0 && in.getByte(in.readerIndex() + length - 1) == '\r' ? length - 1 : length;
    check(end, in);
    if (end > 0) {
      out.add(in.toString(in.readerIndex(), end, UTF_8));
    }
    in.skipBytes(length + 1);
  }

  private static void takePrefixed(ByteBuf in, List<Object> out) {
    if (in.readableBytes() < PREFIX) {
      return;
    }
    long length = in.getUnsignedInt(in.readerIndex());
    check(length, in);
    if (in.readableBytes() >= PREFIX + length) {
      out.add(in.skipBytes(PREFIX).readCharSequence((int) length, UTF_8).toString());
    }
  }

  private static void check(long length, ByteBuf in) {
    if (length > MAX_BYTES) {
      in.skipBytes(in.readableBytes());
      throw new TooLongFrameException("A frame may have " + MAX_BYTES + " bytes at most.");
    }
  }

  @Override
  protected void encode(ChannelHandlerContext context, String text, ByteBuf out) {
    byte[] message = text.getBytes(UTF_8);
    if (prefixed) {
      out.writeInt(message.length).writeBytes(message);
    } else {
      out.writeBytes(message).writeByte('\n');
    }
  }
}
