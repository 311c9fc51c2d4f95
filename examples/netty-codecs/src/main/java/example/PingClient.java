package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.redis.ArrayRedisMessage;
import io.netty.handler.codec.redis.FullBulkStringRedisMessage;
import io.netty.handler.codec.redis.RedisDecoder;
import io.netty.handler.codec.redis.RedisEncoder;
import io.netty.handler.codec.redis.RedisMessage;
import java.util.List;

/** A Redis client that sends PING, and closes when it has an answer. */
public final class PingClient extends ChannelInitializer<SocketChannel> {
  @Override
  protected void initChannel(SocketChannel channel) {
    channel
        .pipeline()
        .addLast(
            new RedisDecoder(),
            new RedisEncoder(),
            new SimpleChannelInboundHandler<RedisMessage>() {
              @Override
              public void channelActive(ChannelHandlerContext context) {
                context.writeAndFlush(
                    new ArrayRedisMessage(
                        List.of(
                            new FullBulkStringRedisMessage(Unpooled.copiedBuffer("PING", UTF_8)))));
              }

              @Override
              protected void channelRead0(ChannelHandlerContext context, RedisMessage answer) {
                context.close();
              }
            });
  }
}
