package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ConnectTimeoutException;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;

/** Event loops and sockets: epoll where there is one, NIO elsewhere. */
public final class Transport {
  private Transport() {}

  /** Returns half the cores. More loops than that only take turns, and cost more CPU a move. */
  public static int defaultThreads() {
    return Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
  }

  /** Does ahead of time what is slow in making the first loop and socket. */
  public static void load() {
    Epoll.isAvailable();
    ByteBufAllocator.DEFAULT.isDirectBufferPooled();
  }

  public static EventLoopGroup loops(int threads) {
    return loops(threads, new DefaultThreadFactory("loop", true));
  }

  static EventLoopGroup loops(int threads, ThreadFactory factory) {
    return new MultiThreadIoEventLoopGroup(
        threads,
        factory,
        Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
  }

  /** Returns a bootstrap for outgoing connections, which still needs its handler. */
  public static Bootstrap dialer(EventLoopGroup loops) {
    return new Bootstrap()
        .group(loops)
        .channel(Epoll.isAvailable() ? EpollSocketChannel.class : NioSocketChannel.class)
        .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 5_000);
  }

  /**
   * Connects and waits. A failure's message is for the user; {@link ConnectException} means a
   * refusal.
   */
  public static Channel dial(
      EventLoopGroup loops, Address server, Consumer<ChannelPipeline> handlers) throws IOException {
    String failed = "Could not connect to " + server + ": ";
    InetSocketAddress address = new InetSocketAddress(server.host(), server.port());
    if (address.isUnresolved()) {
      throw new UnknownHostException(failed + "there is no such host.");
    }
    ChannelFuture connected =
        dialer(loops).handler(Initializers.of(handlers)).connect(address).awaitUninterruptibly();
    if (connected.isSuccess()) {
      return connected.channel();
    }
    Throwable cause = connected.cause();
    throw cause instanceof ConnectException && !(cause instanceof ConnectTimeoutException)
        ? new ConnectException(failed + "no server is listening there.")
        : new IOException(failed + "it does not answer.");
  }

  /** Ends the loops and their connections, and waits for that. */
  public static void stop(EventLoopGroup loops) {
    loops.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly(5, SECONDS);
  }

  static ServerBootstrap acceptor(EventLoopGroup loops) {
    return new ServerBootstrap()
        .group(loops)
        .channel(
            Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
        .childOption(ChannelOption.SO_KEEPALIVE, true)
        // Left to itself, Linux would hide megabytes for each client that does not read.
        .childOption(ChannelOption.SO_SNDBUF, 128 * 1024);
  }
}
