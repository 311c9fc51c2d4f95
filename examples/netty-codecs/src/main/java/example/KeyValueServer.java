package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.redis.ArrayRedisMessage;
import io.netty.handler.codec.redis.ErrorRedisMessage;
import io.netty.handler.codec.redis.FullBulkStringRedisMessage;
import io.netty.handler.codec.redis.RedisArrayAggregator;
import io.netty.handler.codec.redis.RedisBulkStringAggregator;
import io.netty.handler.codec.redis.RedisDecoder;
import io.netty.handler.codec.redis.RedisEncoder;
import io.netty.handler.codec.redis.RedisMessage;
import io.netty.handler.codec.redis.SimpleStringRedisMessage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Answers PING, SET and GET in the Redis protocol. */
public final class KeyValueServer extends ChannelInitializer<SocketChannel> {
  private final Map<String, String> values = new ConcurrentHashMap<>();

  @Override
  protected void initChannel(SocketChannel channel) {
    channel
        .pipeline()
        .addLast(
            new RedisDecoder(),
            new RedisBulkStringAggregator(),
            new RedisArrayAggregator(),
            new RedisEncoder(),
            new Commands());
  }

  private RedisMessage answer(List<String> words) {
    String command = words.isEmpty() ? "" : words.get(0).toUpperCase(Locale.ROOT);
    if (command.equals("PING")) {
      return new SimpleStringRedisMessage("PONG");
    } else if (command.equals("SET") && words.size() == 3) {
      values.put(words.get(1), words.get(2));
      return new SimpleStringRedisMessage("OK");
    } else if (command.equals("GET") && words.size() == 2) {
      String value = values.get(words.get(1));
      return value == null
          ? FullBulkStringRedisMessage.NULL_INSTANCE
          : new FullBulkStringRedisMessage(Unpooled.copiedBuffer(value, UTF_8));
    }
    return new ErrorRedisMessage("ERR unknown command");
  }

  private final class Commands extends SimpleChannelInboundHandler<ArrayRedisMessage> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, ArrayRedisMessage command) {
      context.writeAndFlush(
          answer(
              command.children().stream()
                  .map(word -> ((FullBulkStringRedisMessage) word).content().toString(UTF_8))
                  .toList()));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      context.close();
    }
  }
}
