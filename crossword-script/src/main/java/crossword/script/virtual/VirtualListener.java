package crossword.script.virtual;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DefaultServerSocketChannelConfig;
import io.netty.channel.socket.ServerSocketChannel;
import io.netty.channel.socket.ServerSocketChannelConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import org.jspecify.annotations.Nullable;

/**
 * The parent of a server's sockets. Handlers such as HTTP/2's tell a server from a client by it.
 */
final class VirtualListener extends EmbeddedChannel implements ServerSocketChannel {
  static final int PORT = 4000;

  /** Never bound. It only keeps the options that handlers set. */
  private @Nullable ServerSocket options;

  private @Nullable ServerSocketChannelConfig config;

  /** {@code EmbeddedChannel}'s constructor is the first to ask for it. */
  @Override
  public ServerSocketChannelConfig config() {
    if (config == null) {
      try {
        options = new ServerSocket();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      config = new DefaultServerSocketChannelConfig(this, options);
    }
    return config;
  }

  @Override
  protected void doClose() throws Exception {
    super.doClose();
    if (options != null) {
      options.close();
    }
  }

  @Override
  public InetSocketAddress localAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT);
  }

  @Override
  public @Nullable InetSocketAddress remoteAddress() {
    return null;
  }
}
