package crossword.testkit.tap;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;

/** Passes one direction's bytes on, a piece at a time. Both ends of a tap share an event loop. */
final class Relay extends ChannelInboundHandlerAdapter {
  /** Is told what has been passed on. */
  interface Witness {
    void passed(byte[] bytes);

    void closed();

    /** The tap itself is ending the connection. */
    void interrupted();
  }

  private static final int MOST_HELD = 64 * 1024;

  private final Channel to;
  private final Tap.Weather weather;
  private final Witness witness;
  private final ByteBuf held = Unpooled.buffer();
  private boolean busy;

  Relay(Channel to, Tap.Weather weather, Witness witness) {
    this.to = to;
    this.weather = weather;
    this.witness = witness;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    held.discardSomeReadBytes().writeBytes((ByteBuf) message);
    ReferenceCountUtil.release(message);
    if (!busy) {
      next(context);
    }
    context.channel().config().setAutoRead(held.readableBytes() < MOST_HELD);
  }

  private void next(ChannelHandlerContext context) {
    busy = held.isReadable() && to.isActive();
    if (busy) {
      // Without a pause between them, the pieces would be joined again on their way.
      long pause =
          Math.max(weather.delay().toMillis(), held.readableBytes() > weather.split() ? 1 : 0);
      context.executor().schedule(() -> pass(context), pause, MILLISECONDS);
    } else if (!context.channel().isActive()) {
      passClose();
    }
  }

  private void pass(ChannelHandlerContext context) {
    byte[] piece = new byte[Math.min(weather.split(), held.readableBytes())];
    held.readBytes(piece);
    witness.passed(piece);
    context.channel().config().setAutoRead(held.readableBytes() < MOST_HELD);
    to.writeAndFlush(Unpooled.wrappedBuffer(piece)).addListener(written -> next(context));
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    if (!busy) {
      passClose();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (!(fault instanceof IOException)) {
      witness.interrupted();
    }
    context.close();
  }

  private void passClose() {
    witness.closed();
    to.close();
  }
}
