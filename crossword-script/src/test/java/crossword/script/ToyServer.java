package crossword.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A line server that tells what has happened to its other connections. */
final class ToyServer extends ChannelInitializer<SocketChannel> {
  private final Set<String> seen = ConcurrentHashMap.newKeySet();

  @Override
  protected void initChannel(SocketChannel socket) {
    socket.config().setAllowHalfClosure(true).setTcpNoDelay(true).setSendBufferSize(16_384);
    socket
        .pipeline()
        .addLast(
            new LineBasedFrameDecoder(100),
            new StringDecoder(UTF_8),
            new StringEncoder(UTF_8),
            new Commands());
  }

  private final class Commands extends SimpleChannelInboundHandler<String> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
      switch (line) {
        case "bye" -> context.writeAndFlush("bye\r\n").addListener(ChannelFutureListener.CLOSE);
        case "flood" -> context.writeAndFlush("x".repeat(1_000_000) + "\n");
        case "backlog?" -> context.writeAndFlush(seen.contains("backlog") + "\n");
        case "reset?" -> context.writeAndFlush(seen.contains("reset") + "\n");
        default -> context.writeAndFlush(line + "\r\n");
      }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
      if (context.channel().isWritable()) {
        seen.remove("backlog");
      } else {
        seen.add("backlog");
      }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof ChannelInputShutdownEvent) {
        context.writeAndFlush("you are done\n").addListener(ChannelFutureListener.CLOSE);
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      seen.add("reset");
      context.close();
    }
  }
}
