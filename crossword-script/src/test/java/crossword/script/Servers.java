package crossword.script;

import static crossword.script.Scripts.initializer;
import static crossword.script.Scripts.on;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;

/** Small servers for the framings. */
final class Servers {
  static final SslContext TLS = serverContext();

  private Servers() {}

  /** Netty 4.1 cannot make a certificate without Bouncy Castle, so the JDK's keytool does. */
  private static SslContext serverContext() {
    try {
      Path store = Files.createTempDirectory("tls").resolve("keys.p12");
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                  "-keystore",
                  store.toString()));
      command.addAll(
          List.of("-genkeypair -keyalg EC -dname CN=localhost -storepass secret".split(" ", -1)));
      new ProcessBuilder(command).start().waitFor();
      char[] password = "secret".toCharArray();
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(KeyStore.getInstance(store.toFile(), password), password);
      Files.delete(store);
      Files.delete(store.getParent());
      return SslContextBuilder.forServer(keys).build();
    } catch (GeneralSecurityException | IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static ChannelHandler secure(ChannelHandler plain) {
    return initializer(socket -> socket.pipeline().addLast(TLS.newHandler(socket.alloc()), plain));
  }

  /** Answers with the status that the path names, and with the request's body or else "hello". */
  static ChannelHandler http() {
    return initializer(
        socket ->
            socket
                .pipeline()
                .addLast(
                    new HttpServerCodec(),
                    new HttpObjectAggregator(999),
                    on(FullHttpRequest.class, Servers::answer)));
  }

  private static void answer(ChannelHandlerContext context, FullHttpRequest request) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1,
            HttpResponseStatus.valueOf(Integer.parseInt(request.uri().substring(1))),
            request.content().isReadable()
                ? request.content().retain()
                : Unpooled.copiedBuffer("hello\n", UTF_8));
    response.headers().set("Location", "/pets/" + request.headers().get("Pet", "7"));
    if (HttpUtil.isKeepAlive(request)) {
      HttpUtil.setContentLength(response, response.content().readableBytes());
      context.writeAndFlush(response);
    } else {
      context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }
  }

  static ChannelHandler webSocket() {
    return initializer(
        socket ->
            socket
                .pipeline()
                .addLast(
                    new HttpServerCodec(),
                    new HttpObjectAggregator(999),
                    new WebSocketServerProtocolHandler("/chat"),
                    on(
                        TextWebSocketFrame.class,
                        (context, frame) -> {
                          context.write(new PingWebSocketFrame());
                          context.writeAndFlush(
                              frame.text().equals("bye")
                                  ? new CloseWebSocketFrame()
                                  : frame.retain());
                        })));
  }
}
