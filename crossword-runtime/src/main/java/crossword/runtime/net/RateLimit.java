package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.protocol.ErrorCode;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;

/**
 * Sits behind a framer and counts its messages. The first one too many in a second raises the
 * limit.
 */
public final class RateLimit extends ChannelInboundHandlerAdapter {
  private final int perSecond;
  private long secondStarted;
  private int count;

  /** Allows {@code perSecond} messages a second, or any number if that is 0. */
  public RateLimit(int perSecond) {
    this.perSecond = perSecond;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    long now = context.executor().ticker().nanoTime();
    if (count == 0 || now - secondStarted >= SECONDS.toNanos(1)) {
      secondStarted = now;
      count = 0;
    }
    if (++count <= perSecond || perSecond == 0) {
      context.fireChannelRead(message);
      return;
    }
    ReferenceCountUtil.release(message);
    if (count == perSecond + 1) {
      context.fireExceptionCaught(
          new LimitException(
              ErrorCode.RATE_LIMITED, "A client may send " + perSecond + " messages a second."));
    }
  }
}
