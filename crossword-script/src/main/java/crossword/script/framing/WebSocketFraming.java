package crossword.script.framing;

import crossword.script.stage.Inbox;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** WebSocket, where a text frame is sent, and a text or binary one is read. Pings are answered. */
public final class WebSocketFraming {
  private WebSocketFraming() {}

  public static BooleanSupplier addTo(
      ChannelPipeline pipeline, String address, String path, boolean asServer) {
    AtomicBoolean ready = new AtomicBoolean();
    pipeline.addLast(
        asServer ? new HttpServerCodec() : new HttpClientCodec(),
        new HttpObjectAggregator(Inbox.MOST_BYTES),
        asServer
            ? new WebSocketServerProtocolHandler(path, null, false, Inbox.MOST_BYTES)
            : new WebSocketClientProtocolHandler(
                URI.create("ws://" + address + path),
                WebSocketVersion.V13,
                null,
                false,
                EmptyHttpHeaders.INSTANCE,
                Inbox.MOST_BYTES),
        new WebSocketFrameAggregator(Inbox.MOST_BYTES),
        new ChannelDuplexHandler() {
          @Override
          public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            context.write(
                message instanceof ByteBuf text ? new TextWebSocketFrame(text) : message, promise);
          }

          @Override
          public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE
                || event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
              ready.set(true);
            }
          }
        });
    return ready::get;
  }
}
