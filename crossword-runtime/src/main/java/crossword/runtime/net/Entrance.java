package crossword.runtime.net;

import crossword.protocol.ErrorCode;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPipeline;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * What every connection passes, on a socket or an {@code EmbeddedChannel}: it is counted, given the
 * guards that all games share, and handed to its game's pipeline.
 */
public final class Entrance extends ChannelInitializer<Channel> {
  private final Set<Channel> open = ConcurrentHashMap.newKeySet();
  private final int maxConnections;
  private final Consumer<ChannelPipeline> game;

  public Entrance(int maxConnections, Consumer<ChannelPipeline> game) {
    this.maxConnections = maxConnections;
    this.game = game;
  }

  /** Returns the IP address of a channel's peer. One with no socket counts as this machine. */
  public static String addressOf(Channel channel) {
    return channel.remoteAddress() instanceof InetSocketAddress peer
        ? NetUtil.toAddressString(peer.getAddress())
        : "127.0.0.1";
  }

  @Override
  protected void initChannel(Channel channel) {
    channel
        .pipeline()
        .addLast("slow-reader", new SlowReaderGuard())
        .addLast("linger", new LingeringClose());
    game.accept(channel.pipeline());
    if (admit(channel)) {
      channel.closeFuture().addListener(closed -> open.remove(channel));
    } else {
      raise(
          channel,
          ErrorCode.SERVER_FULL,
          "The server is full: it takes " + maxConnections + " connections.");
    }
  }

  private synchronized boolean admit(Channel channel) {
    return open.size() < maxConnections && open.add(channel);
  }

  /** Has each connection's handler say goodbye. The future ends when all have closed. */
  public CompletableFuture<Void> shutDown() {
    List<CompletableFuture<?>> closes = new ArrayList<>();
    for (Channel channel : open) {
      CompletableFuture<Channel> closed = new CompletableFuture<>();
      channel.closeFuture().addListener(done -> closed.complete(channel));
      closes.add(closed);
      raise(channel, ErrorCode.SHUTTING_DOWN, "The server is shutting down.");
    }
    return CompletableFuture.allOf(closes.toArray(CompletableFuture<?>[]::new));
  }

  private static void raise(Channel channel, ErrorCode code, String message) {
    channel
        .eventLoop()
        .execute(
            () -> {
              if (channel.isOpen()) {
                channel.pipeline().fireExceptionCaught(new LimitException(code, message));
              }
            });
  }
}
