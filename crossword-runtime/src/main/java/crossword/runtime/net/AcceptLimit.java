package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.runtime.log.Log;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Sits on the listening socket, and stops accepting before the process runs out of file
 * descriptors. Further clients wait in the operating system's queue until a connection closes.
 */
final class AcceptLimit extends ChannelInboundHandlerAdapter {
  /** Left for puzzle files, the data file and Java itself. */
  private static final int SPARE_DESCRIPTORS = 48;

  private static final Duration RETRY = Duration.ofMillis(250);
  private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(1);

  private final long maxOpen;
  private final Log log;
  private long open;
  private @Nullable Long warnedAt;

  AcceptLimit(long maxOpen, Log log) {
    this.maxOpen = maxOpen;
    this.log = log;
  }

  /** Returns how many connections this process has descriptors for. */
  static long descriptorsLeft() {
    return java.lang.management.ManagementFactory.getOperatingSystemMXBean()
                instanceof com.sun.management.UnixOperatingSystemMXBean unix
            && unix.getMaxFileDescriptorCount() > 0
        ? Math.max(
            1,
            unix.getMaxFileDescriptorCount()
                - unix.getOpenFileDescriptorCount()
                - SPARE_DESCRIPTORS)
        : Long.MAX_VALUE;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (++open >= maxOpen) {
      stopAccepting(
          context,
          open + " connections are open, which is all that the limit on open files allows");
    }
    context.fireChannelRead(message);
    ((Channel) message)
        .closeFuture()
        .addListener(
            closed -> {
              if (!context.executor().isShuttingDown()) {
                context.executor().execute(() -> closed(context));
              }
            });
  }

  private void closed(ChannelHandlerContext context) {
    open--;
    acceptIfPossible(context);
  }

  /** Something else may have used up the descriptors. Netty's own warning would need one too. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    stopAccepting(context, String.valueOf(fault.getMessage()));
    context.executor().schedule(() -> acceptIfPossible(context), RETRY.toNanos(), NANOSECONDS);
  }

  private void acceptIfPossible(ChannelHandlerContext context) {
    if (open < maxOpen && context.channel().isOpen()) {
      context.channel().config().setAutoRead(true);
    }
  }

  private void stopAccepting(ChannelHandlerContext context, String cause) {
    context.channel().config().setAutoRead(false);
    long now = context.executor().ticker().nanoTime();
    if (warnedAt == null || now - warnedAt >= BETWEEN_WARNINGS.toNanos()) {
      warnedAt = now;
      log.err("New clients must wait: " + cause + ". To take more, raise ulimit -n.");
    }
  }
}
