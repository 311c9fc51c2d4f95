package crossword.runtime.net;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.runtime.log.Log;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A listening port. It owns the event loops that it is given. */
public final class Listener implements AutoCloseable {
  private final EventLoopGroup loops;
  private final int port;
  private final Channel socket;
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private volatile @Nullable OpenConnections connections;

  private boolean closed;

  private Listener(EventLoopGroup loops, @Nullable String bind, int port, Log log)
      throws IOException {
    this.loops = loops;
    InetSocketAddress address =
        bind == null ? new InetSocketAddress(port) : new InetSocketAddress(bind, port);
    ChannelFuture bound =
        Transport.acceptor(loops)
            .option(ChannelOption.AUTO_READ, false)
            .handler(new AcceptLimit(AcceptLimit.descriptorsLeft(), log))
            .childHandler(
                Initializers.of(pipeline -> pipeline.addLast(requireNonNull(connections))))
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      Transport.stop(loops);
      String cause =
          address.isUnresolved()
              ? "no such address"
              : String.valueOf(bound.cause().getMessage()).replaceFirst(".*: ", "");
      throw new IOException(
          "Cannot listen on "
              + (bind == null ? "" : bind + " ")
              + "port "
              + port
              + ": "
              + cause
              + ". Choose another with --port or --bind.");
    }
    socket = bound.channel();
    this.port = ((InetSocketAddress) socket.localAddress()).getPort();
  }

  /**
   * Takes a port on {@code bind}, or on every interface if that is null, and says so in the log.
   * Clients that connect wait until {@link #accept} is called.
   */
  public static Listener bind(EventLoopGroup loops, @Nullable String bind, int port, Log log)
      throws IOException {
    Listener listener = new Listener(loops, bind, port, log);
    log.out("Listening on port " + listener.port() + ".");
    return listener;
  }

  public Listener accept(OpenConnections accepted) {
    connections = accepted;
    socket.config().setAutoRead(true);
    return this;
  }

  public int port() {
    return port;
  }

  /** Waits until the listener has been closed. */
  public void awaitClose() {
    stopped.join();
  }

  @Override
  public void close() {
    close(/* gamesAreSaved= */ false);
  }

  /** Stops accepting, gives each client a moment to hear why, and ends the loops. */
  public synchronized void close(boolean gamesAreSaved) {
    if (closed) {
      return;
    }
    closed = true;
    // Each wait is limited, because a loop may have died.
    socket.close().awaitUninterruptibly(1, SECONDS);
    OpenConnections open = connections;
    if (open != null) {
      open.shutDown(gamesAreSaved).completeOnTimeout(null, 1, SECONDS).join();
    }
    Transport.stop(loops);
    stopped.complete(null);
  }
}
