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
 * With no delimiter, nothing marks where the next message starts after a fault. So this decoder
 * then drops all further input, and the game's handler must close the connection.
 *
 * <p>Netty's own limit counts everything that is buffered, even many small objects together. To
 * limit each object instead, this class shows Netty's decoder at most that many bytes at a time.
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
    // Stays true if anything below throws.
    broken = true;
    super.decode(context, window, out);
    in.skipBytes(window.readerIndex());
    if (window.readerIndex() == 0 && in.readableBytes() > maxBytes) {
      throw new TooLongFrameException("An object is longer than " + maxBytes + " bytes.");
    }
    broken = false;
  }
}
