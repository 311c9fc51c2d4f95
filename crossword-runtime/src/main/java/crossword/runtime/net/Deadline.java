package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.protocol.ErrorCode;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Raises a timeout unless it is taken out of the pipeline first. Trickled bytes do not put it off.
 */
public final class Deadline extends ChannelInboundHandlerAdapter {
  private final Duration allowed;
  private final String awaited;
  private @Nullable Future<?> alarm;

  public Deadline(Duration allowed, String awaited) {
    this.allowed = allowed;
    this.awaited = awaited;
  }

  /** Lifts the channel's deadline, if it has one. */
  public static void met(Channel channel) {
    if (channel.pipeline().get(Deadline.class) != null) {
      channel.pipeline().remove(Deadline.class);
    }
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    String message = "No " + awaited + " came within " + allowed.toSeconds() + " seconds.";
    alarm =
        context
            .executor()
            .schedule(
                () -> context.fireExceptionCaught(new LimitException(ErrorCode.TIMEOUT, message)),
                allowed.toNanos(),
                NANOSECONDS);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    if (alarm != null) {
      alarm.cancel(false);
    }
  }
}
