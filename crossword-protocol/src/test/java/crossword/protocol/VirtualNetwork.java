package crossword.protocol;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandler;
import io.netty.channel.DefaultChannelId;
import io.netty.channel.EventLoop;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.util.concurrent.MockTicker;
import io.netty.util.concurrent.Ticker;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * {@code EmbeddedChannel}s that share one clock, which moves only when it is told to. A server
 * built on {@link #loop()} and {@link #clock()} runs here with no socket, thread or real waiting.
 */
public final class VirtualNetwork implements AutoCloseable {
  private static final Instant START = Instant.parse("2030-01-01T09:00:00Z");

  private final MockTicker ticker = Ticker.newMockTicker();
  private final List<EmbeddedChannel> channels = new ArrayList<>();
  private final EmbeddedChannel loopOwner = open();

  /** Returns an event loop that belongs to no connection. */
  public EventLoop loop() {
    return loopOwner.eventLoop();
  }

  public InstantSource clock() {
    return () -> START.plusNanos(ticker.nanoTime());
  }

  /** Opens a channel on this network's clock. */
  public EmbeddedChannel open(ChannelHandler... handlers) {
    EmbeddedChannel channel =
        EmbeddedChannel.builder()
            .ticker(ticker)
            .channelId(DefaultChannelId.newInstance())
            .handlers(handlers)
            .build();
    channels.add(channel);
    return channel;
  }

  /** Runs every task that is due, and those that they cause, until none is left. */
  public void settle() {
    do {
      List.copyOf(channels).forEach(EmbeddedChannel::runPendingTasks);
    } while (channels.stream().anyMatch(EmbeddedChannel::hasPendingTasks));
  }

  private Duration elapsed() {
    return Duration.ofNanos(ticker.nanoTime());
  }

  private Optional<Duration> untilNextTimer() {
    return channels.stream()
        .map(EmbeddedChannel::runScheduledPendingTasks)
        .filter(delay -> delay >= 0)
        .min(Comparator.naturalOrder())
        .map(Duration::ofNanos);
  }

  /** Lets time pass. Timers ring in order, each at its own moment. */
  public void advance(Duration time) {

    Duration end = elapsed().plus(time);
    settle();
    while (elapsed().compareTo(end) < 0) {
      Duration left = end.minus(elapsed());
      ticker.advance(
          Math.min(untilNextTimer().orElse(left).toNanos(), left.toNanos()), NANOSECONDS);
      settle();
    }
  }

  /** Takes everything that has been written to a channel, as one array. */
  public static byte[] drain(EmbeddedChannel channel) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (ByteBuf written = channel.readOutbound();
        written != null;
        written = channel.readOutbound()) {
      bytes.writeBytes(ByteBufUtil.getBytes(written));
      written.release();
    }
    return bytes.toByteArray();
  }

  @Override
  public void close() {
    channels.stream().skip(1).forEach(channel -> channel.pipeline().close());
    settle();
    for (EmbeddedChannel channel : channels) {
      channel.pipeline().close();
      channel.releaseInbound();
      channel.releaseOutbound();
    }
  }
}
