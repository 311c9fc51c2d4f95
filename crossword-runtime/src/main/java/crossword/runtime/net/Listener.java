package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.runtime.log.Log;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** A listening port. It owns the event loops that it is given. */
public final class Listener implements AutoCloseable {
  private final EventLoopGroup loops;
  private final OpenConnections connections;
  private final Channel socket;

  private Listener(EventLoopGroup loops, OpenConnections connections, Channel socket) {
    this.loops = loops;
    this.connections = connections;
    this.socket = socket;
  }

  /** Listens on {@code bind}, or on every interface if that is null, and says so in the log. */
  public static Listener open(
      EventLoopGroup loops, @Nullable String bind, int port, OpenConnections connections, Log log)
      throws IOException {
    InetSocketAddress address =
        bind == null ? new InetSocketAddress(port) : new InetSocketAddress(bind, port);
    ChannelFuture bound =
        Transport.acceptor(loops).childHandler(connections).bind(address).awaitUninterruptibly();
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
    Listener listener = new Listener(loops, connections, bound.channel());
    log.out("Listening on port " + listener.port() + ".");
    return listener;
  }

  public int port() {
    return ((InetSocketAddress) socket.localAddress()).getPort();
  }

  /** Waits until the listener has been closed. */
  public void awaitClose() {
    loops.terminationFuture().awaitUninterruptibly();
  }

  /** Stops accepting, gives each client a moment to hear why, and ends the loops. */
  @Override
  public synchronized void close() {
    if (loops.isShuttingDown()) {
      return;
    }
    socket.close().awaitUninterruptibly();
    connections.shutDown().completeOnTimeout(null, 1, SECONDS).join();
    Transport.stop(loops);
  }
}
