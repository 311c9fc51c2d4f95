package crossword.ssh;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.client.connection.Network;
import crossword.client.console.ConsoleThread;
import crossword.protocol.Framing;
import crossword.runtime.net.Address;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.Limits;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.local.LocalAddress;
import io.netty.channel.local.LocalChannel;
import io.netty.channel.local.LocalIoHandler;
import io.netty.channel.local.LocalServerChannel;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.ConnectException;
import java.time.InstantSource;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Connects ssh sessions to the game, by channels inside this process. They pass the same pipeline
 * as any client's, with the same frames and limits.
 */
final class LocalGame implements AutoCloseable {
  /** Each session has a screen and a few threads, so there is one for each 2 MiB of heap. */
  static final int MOST_SESSIONS = (int) Math.min(1_000, Runtime.getRuntime().maxMemory() >> 21);

  private static final long ALL_UNREAD_BYTES = Runtime.getRuntime().maxMemory() / 32;
  private static final int ALWAYS_ALLOWED_BYTES = 64 * 1024;
  private static final AtomicLong LAST_NUMBER = new AtomicLong();

  private final EventLoopGroup loop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("ssh-loop", true), LocalIoHandler.newFactory());
  private final LocalAddress address = new LocalAddress("game-" + LAST_NUMBER.incrementAndGet());
  private final Semaphore places = new Semaphore(MOST_SESSIONS);
  private final AtomicLong allUnread = new AtomicLong();

  LocalGame(ChannelHandler game) {
    new ServerBootstrap()
        .group(loop)
        .channel(LocalServerChannel.class)
        .childHandler(game)
        .bind(address)
        .syncUninterruptibly();
  }

  /** Returns nothing if there are too many sessions. */
  Optional<Session> open(String peer, ConsoleThread thread, Runnable tooSlow) {
    return places.tryAcquire() ? Optional.of(new Session(peer, thread, tooSlow)) : Optional.empty();
  }

  /** One player's connections to the game. */
  final class Session implements AutoCloseable {
    private final String peer;
    private final ConsoleThread thread;
    private final Runnable tooSlow;
    private final ChannelGroup channels = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);

    /** The bytes of the frames that the console thread has not shown yet. */
    private long unread;

    private boolean closed;

    private Session(String peer, ConsoleThread thread, Runnable tooSlow) {
      this.peer = peer;
      this.thread = thread;
      this.tooSlow = tooSlow;
    }

    Network network() {
      return new Network(
          (server, handlers) -> dial(handlers),
          Framing.LINES,
          loop,
          InstantSource.system(),
          new SplittableRandom(),
          thread);
    }

    private Channel dial(Consumer<ChannelPipeline> handlers) throws IOException {
      ChannelFuture connected =
          new Bootstrap()
              .group(loop)
              .channel(LocalChannel.class)
              .handler(
                  Initializers.of(
                      pipeline -> handlers.accept(pipeline.addLast("unread", new UnreadLimit()))))
              .connect(address, Address.onBehalfOf(peer, LAST_NUMBER.incrementAndGet()))
              .awaitUninterruptibly();
      if (!connected.isSuccess()) {
        throw new ConnectException("The server has stopped.");
      }
      channels.add(connected.channel());
      return connected.channel();
    }

    /**
     * Returns whether the session is still within its limit. One that has ended holds nothing, and
     * its ssh connection must stay for the exit status.
     */
    private synchronized boolean count(long bytes) {
      if (closed) {
        return true;
      }
      unread += bytes;
      long ofAll = allUnread.addAndGet(bytes);
      return unread <= Limits.UNREAD_BYTES
          && (unread <= ALWAYS_ALLOWED_BYTES || ofAll <= ALL_UNREAD_BYTES);
    }

    /**
     * A channel inside the process is always writable, so the game cannot see a slow reader itself.
     */
    private final class UnreadLimit extends ChannelInboundHandlerAdapter {
      @Override
      public void channelRead(ChannelHandlerContext context, Object message) {
        int size = ((ByteBuf) message).readableBytes();
        if (count(size)) {
          context.fireChannelRead(message);
          thread.execute(() -> count(-size));
        } else {
          ReferenceCountUtil.release(message);
          context.close();
          tooSlow.run();
        }
      }
    }

    @Override
    public synchronized void close() {
      count(-unread);
      closed = true;
      channels.close();
      places.release();
    }
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, SECONDS);
  }
}
