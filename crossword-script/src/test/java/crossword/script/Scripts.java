package crossword.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Runs a script that a test spells out, with | between its lines. */
final class Scripts {
  private Scripts() {}

  static ConversationResult run(Conversations conversations, Path folder, String script)
      throws IOException {
    return conversations.run(
        Files.writeString(folder.resolve("a.script"), script.replace("|", "\n")));
  }

  static void passes(Conversations conversations, Path folder, String script) throws IOException {
    ConversationResult result = run(conversations, folder, script);
    assertThat(result.passed()).as(result.detail()).isTrue();
  }

  static String failure(Conversations conversations, Path folder, String script)
      throws IOException {
    ConversationResult result = run(conversations, folder, script);
    assertThat(result.passed() || result.skipped()).as("passed or skipped").isFalse();
    return result.detail().replace(folder + File.separator, "");
  }

  static void passes(Conversations conversations, String script) {
    ConversationResult result = run(conversations, script);
    assertThat(result.passed()).as(result.detail()).isTrue();
  }

  static ConversationResult run(Conversations conversations, String script) {
    return conversations.runText(script.replace("|", "\n"));
  }

  static String failure(Conversations conversations, String script) {
    ConversationResult result = run(conversations, script);
    assertThat(result.passed() || result.skipped()).as("passed or skipped").isFalse();
    return result.detail();
  }

  static Conversations pipeline(Consumer<SocketChannel> setUp) {
    return Conversations.with(() -> initializer(setUp));
  }

  static ChannelHandler initializer(Consumer<SocketChannel> setUp) {
    return new ChannelInitializer<SocketChannel>() {
      @Override
      protected void initChannel(SocketChannel socket) {
        setUp.accept(socket);
      }
    };
  }

  static <T> ChannelHandler on(Class<T> type, BiConsumer<ChannelHandlerContext, T> action) {
    return new SimpleChannelInboundHandler<T>(type) {
      @Override
      protected void channelRead0(ChannelHandlerContext context, T message) {
        action.accept(context, message);
      }
    };
  }

  /** Returns a server of lines, which are written back as strings with their own line ends. */
  static ChannelHandler onLine(BiConsumer<ChannelHandlerContext, String> action) {
    return initializer(socket -> addLines(socket).addLast(on(String.class, action)));
  }

  static ChannelPipeline addLines(SocketChannel socket) {
    return socket
        .pipeline()
        .addLast(new LineBasedFrameDecoder(99), new StringDecoder(UTF_8), new StringEncoder(UTF_8));
  }

  /** Returns a handler that owns each buffer it is given. */
  static ChannelHandler onRead(BiConsumer<ChannelHandlerContext, ByteBuf> action) {
    return new ChannelInboundHandlerAdapter() {
      @Override
      public void channelRead(ChannelHandlerContext context, Object message) {
        action.accept(context, (ByteBuf) message);
      }
    };
  }

  static ChannelHandler echo() {
    return onRead(ChannelHandlerContext::writeAndFlush);
  }
}
