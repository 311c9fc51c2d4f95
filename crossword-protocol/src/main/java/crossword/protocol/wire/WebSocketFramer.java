package crossword.protocol.wire;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.PendingWriteQueue;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes each frame out of its WebSocket message, and puts each written one into a text message.
 *
 * <pre>
 * 81 8F [4 mask bytes] [15 masked bytes]  ->  {"type":"PING"}
 * </pre>
 *
 * Netty does the handshake, the masking and the joining of fragments. A message past the limit
 * raises {@link TooLongFrameException}, as it does in the other framings. The closing message then
 * has the code 1009; it has 1002 after a broken frame, and 1007 after text that is not UTF-8.
 */
public final class WebSocketFramer extends ChannelDuplexHandler {
  public static final String PATH = "/ws";

  /** What was written before the handshake ended; null afterwards. */
  private @Nullable PendingWriteQueue beforeHandshake;

  /** Why the connection is about to close, if the peer broke a rule of WebSocket or our limit. */
  private @Nullable WebSocketCloseStatus violation;

  private WebSocketFramer() {}

  /** Returns the server's handlers, in wire order. They go behind an HTTP codec and aggregator. */
  public static List<ChannelHandler> server(int maxBytes) {
    return withHandshake(
        new WebSocketServerProtocolHandler(
            WebSocketServerProtocolConfig.newBuilder()
                .websocketPath(PATH)
                .checkStartsWith(true)
                .maxFramePayloadLength(maxBytes)
                .closeOnProtocolViolation(false)
                .build()) {
          @Override
          public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
            // Netty would close here, before the last handler could send an ERROR that says why.
            context.fireExceptionCaught(fault);
          }
        },
        maxBytes);
  }

  /** Returns the client's handlers, in wire order. They go behind an HTTP codec and aggregator. */
  public static List<ChannelHandler> client(URI uri, int maxBytes) {
    return withHandshake(
        new WebSocketClientProtocolHandler(
            WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(uri)
                .maxFramePayloadLength(maxBytes)
                .generateOriginHeader(false)
                .build()),
        maxBytes);
  }

  private static List<ChannelHandler> withHandshake(ChannelHandler handshake, int maxBytes) {
    return List.of(handshake, new WebSocketFrameAggregator(maxBytes), new WebSocketFramer());
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    beforeHandshake = new PendingWriteQueue(context);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    if (beforeHandshake != null) {
      beforeHandshake.removeAndFailAll(new ClosedChannelException());
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    boolean handshakeDone =
        event instanceof WebSocketServerProtocolHandler.HandshakeComplete
            || event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE;
    if (handshakeDone && beforeHandshake != null) {
      beforeHandshake.removeAndWriteAll();
      beforeHandshake = null;
      context.flush();
    }
    context.fireUserEventTriggered(event);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof WebSocketFrame frame) {
      context.fireChannelRead(frame.content());
    } else {
      ReferenceCountUtil.release(message);
    }
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (!(message instanceof ByteBuf bytes)) {
      context.write(message, promise);
    } else if (beforeHandshake == null) {
      context.write(new TextWebSocketFrame(bytes), promise);
    } else {
      beforeHandshake.add(new TextWebSocketFrame(bytes), promise);
    }
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    if (violation != null && context.channel().isActive()) {
      // Otherwise Netty would send 1000, which means that all is well.
      context.writeAndFlush(new CloseWebSocketFrame(violation));
      violation = null;
    }
    context.close(promise);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (violation == null && fault instanceof CorruptedWebSocketFrameException broken) {
      violation = broken.closeStatus();
    } else if (violation == null && fault instanceof TooLongFrameException) {
      violation = WebSocketCloseStatus.MESSAGE_TOO_BIG;
    }
    if (fault instanceof CorruptedWebSocketFrameException broken
        && broken.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)) {
      context.fireExceptionCaught(new TooLongFrameException(fault));
    } else if (fault instanceof CorruptedWebSocketFrameException
        || fault instanceof WebSocketHandshakeException) {
      // The peer does not speak WebSocket, so no frame can tell it so.
      context.fireExceptionCaught(new IOException(fault.getMessage(), fault));
    } else {
      context.fireExceptionCaught(fault);
    }
  }
}
