package crossword.script;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.InetSocketAddress;

/** Pipelines on loopback sockets. */
final class RealServers implements AutoCloseable {
  @SuppressWarnings("deprecation") // These tests also run on Netty 4.1.
  private final EventLoopGroup loops = new io.netty.channel.nio.NioEventLoopGroup(1);

  Conversations serve(ChannelHandler initializer) {
    Channel listener =
        new ServerBootstrap()
            .group(loops)
            .channel(NioServerSocketChannel.class)
            .childHandler(initializer)
            .bind("127.0.0.1", 0)
            .syncUninterruptibly()
            .channel();
    return Conversations.connect(
        "127.0.0.1", ((InetSocketAddress) listener.localAddress()).getPort());
  }

  @Override
  public void close() {
    loops.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly();
  }
}
