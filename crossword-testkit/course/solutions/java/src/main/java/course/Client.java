package course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Connects. The event loop only queues messages, because the console waits for a person. */
public class Client {
  private static final int MAX_BYTES = 4 << 20;

  public static void main(String[] arguments) throws InterruptedException {
    BlockingQueue<Optional<String>> messages = new LinkedBlockingQueue<>();
    EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    try {
      ChannelFuture connected =
          new Bootstrap()
              .group(loop)
              .channel(NioSocketChannel.class)
              .handler(
                  new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                      channel
                          .pipeline()
                          .addLast(
                              new LineBasedFrameDecoder(MAX_BYTES),
                              new StringDecoder(UTF_8),
                              new StringEncoder(UTF_8),
                              into(messages));
                    }
                  })
              .connect("127.0.0.1", Integer.parseInt(arguments[0]))
              .await();
      if (connected.isSuccess()) {
        new Console(frame -> connected.channel().writeAndFlush(frame + "\n")).play(messages);
      } else {
        System.out.println("The connection failed: " + connected.cause().getMessage());
      }
    } catch (IOException fault) {
      System.out.println(fault.getMessage());
    } finally {
      loop.shutdownGracefully(0, 1, SECONDS);
    }
  }

  /** An empty value marks the end of the connection. */
  private static ChannelHandler into(BlockingQueue<Optional<String>> messages) {
    return new SimpleChannelInboundHandler<String>() {
      @Override
      protected void channelRead0(ChannelHandlerContext context, String message) {
        messages.add(Optional.of(message));
      }

      @Override
      public void channelInactive(ChannelHandlerContext context) {
        messages.add(Optional.empty());
      }

      @Override
      public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
        context.close();
      }
    };
  }
}
