package crossword.protocol;

import crossword.protocol.wire.SharedFrame;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.Optional;
import java.util.function.Function;

/**
 * Sits behind any framing, and turns each whole message into a typed frame and back.
 *
 * <pre>
 * {"type":"PING"}  &lt;-&gt;  new ClientFrame.Ping()
 * </pre>
 *
 * A message that is not a valid frame raises {@link BadFrameException}. The framing has already
 * found its end, so the connection can carry on. Anything that is written and is not a frame passes
 * through as it is.
 */
@ChannelHandler.Sharable
public final class FrameCodec extends ChannelDuplexHandler {
  /** Reads {@link ClientFrame}s. */
  public static final FrameCodec SERVER =
      new FrameCodec(json -> Optional.of(FrameJson.readClientFrame(json)));

  /** Reads {@link ServerFrame}s, and skips those of unknown types. */
  public static final FrameCodec CLIENT = new FrameCodec(FrameJson::readServerFrame);

  private final Function<byte[], Optional<? extends Frame>> reader;

  private FrameCodec(Function<byte[], Optional<? extends Frame>> reader) {
    this.reader = reader;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    ByteBuf buffer = (ByteBuf) message;
    byte[] json = ByteBufUtil.getBytes(buffer);
    buffer.release();
    if (json.length > 0) {
      reader.apply(json).ifPresent(context::fireChannelRead);
    }
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (message instanceof Frame frame) {
      context.write(Unpooled.wrappedBuffer(FrameJson.write(frame)), promise);
    } else if (message instanceof SharedFrame shared) {
      context.write(shared.json(FrameJson::write), promise);
    } else {
      context.write(message, promise);
    }
  }
}
