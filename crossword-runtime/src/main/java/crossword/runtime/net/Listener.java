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
import org.jspecify.annotations.Nullable;

/** A listening port. It owns the event loops that it is given. */
public final class Listener implements AutoCloseable {
  private final EventLoopGroup loops;
  private final Channel socket;
  private volatile @Nullable OpenConnections connections;

  private Listener(EventLoopGroup loops, @Nullable String bind, int port) throws IOException {
    this.loops = loops;
    InetSocketAddress address =
        bind == null ? new InetSocketAddress(port) : new InetSocketAddress(bind, port);
    ChannelFuture bound =
        Transport.acceptor(loops)
            .option(ChannelOption.AUTO_READ, false)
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
  }

  /**
   * Takes a port on {@code bind}, or on every interface if that is null, and says so in the log.
   * Clients that connect wait until {@link #accept} is called.
   */
  public static Listener bind(EventLoopGroup loops, @Nullable String bind, int port, Log log)
      throws IOException {
    Listener listener = new Listener(loops, bind, port);
    log.out("Listening on port " + listener.port() + ".");
    return listener;
  }

  public Listener accept(OpenConnections accepted) {
    connections = accepted;
    socket.config().setAutoRead(true);
    return this;
  }

  public int port() {
    return ((InetSocketAddress) socket.localAddress()).getPort();
  }

  /** Waits until the listener has been closed. */
  public void awaitClose() {
    loops.terminationFuture().awaitUninterruptibly();
  }

  @Override
  public void close() {
    close(/* gamesAreSaved= */ false);
  }

  /** Stops accepting, gives each client a moment to hear why, and ends the loops. */
  public synchronized void close(boolean gamesAreSaved) {
    if (loops.isShuttingDown()) {
      return;
    }
    socket.close().awaitUninterruptibly();
    OpenConnections open = connections;
    if (open != null) {
      open.shutDown(gamesAreSaved).completeOnTimeout(null, 1, SECONDS).join();
    }
    Transport.stop(loops);
  }
}
