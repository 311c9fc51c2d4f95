package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Framing;
import crossword.protocol.wire.BareJsonFramer;
import crossword.protocol.wire.FrameSizes;
import crossword.protocol.wire.FramingSwitch;
import crossword.protocol.wire.LengthFramer;
import crossword.protocol.wire.LineFramer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the frames in one connection's bytes. It uses the same decoders as the servers, picked by
 * the first bytes that either side sends.
 */
final class FrameFinder {
  private static final int MAX = FrameSizes.FROM_SERVER;

  private final Side client = new Side(End.CLIENT);
  private final Side server = new Side(End.SERVER);
  private final ByteBuf opening = Unpooled.buffer();
  private final BiConsumer<End, byte[]> frames;
  private final BiConsumer<End, String> remarks;
  private @Nullable Framing framing;
  private boolean bare;

  /** {@code remarks} gets whatever else is seen, such as an HTTP request, in a few words. */
  FrameFinder(BiConsumer<End, byte[]> frames, BiConsumer<End, String> remarks) {
    this.frames = frames;
    this.remarks = remarks;
  }

  Framing framing() {
    return requireNonNullElse(framing, Framing.LINES);
  }

  /** Returns whether the frames are JSON objects with nothing between them, as in match-3. */
  boolean isBare() {
    return bare && framing != null;
  }

  void read(End from, byte[] bytes) {
    Side side = from == End.CLIENT ? client : server;
    if (framing != null) {
      side.decoder.pipeline().fireChannelRead(Unpooled.wrappedBuffer(bytes));
      return;
    }
    opening.writeBytes(bytes);
    String start = opening.toString(UTF_8);
    // Crossword's frames and match-3's objects both open with a brace; only a name inside tells
    // them apart.
    bare = start.startsWith("{") && !start.contains("\n") && !start.contains("\"type\"");
    if (bare && !start.contains("\"action\"") && start.length() < FrameSizes.FROM_CLIENT) {
      return;
    }
    FramingSwitch.recognise(opening)
        .ifPresent(
            found -> {
              framing = found;
              client.frame(new HttpRequestDecoder());
              server.frame(new HttpResponseDecoder());
              side.decoder.pipeline().fireChannelRead(opening);
            });
  }

  void close() {
    client.decoder.close();
    server.decoder.close();
  }

  private final class Side extends SimpleChannelInboundHandler<Object> {
    private final End from;
    private final EmbeddedChannel decoder = new EmbeddedChannel();
    private boolean upgrading;

    Side(End from) {
      this.from = from;
    }

    void frame(ChannelHandler http) {
      decoder
          .pipeline()
          .addLast(
              "framer",
              switch (framing()) {
                case LINES -> bare ? new BareJsonFramer(MAX) : new LineFramer(MAX, "\n");
                case LENGTH -> new LengthFramer(MAX);
                case WEBSOCKET -> http;
              })
          .addLast(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
      if (message instanceof ByteBuf frame) {
        frames.accept(from, ByteBufUtil.getBytes(frame));
      } else if (message instanceof TextWebSocketFrame frame) {
        frames.accept(from, ByteBufUtil.getBytes(frame.content()));
      } else if (message instanceof WebSocketFrame frame) {
        remarks.accept(from, "frame (" + frame.getClass().getSimpleName() + ")");
      } else if (message instanceof HttpMessage head) {
        remarks.accept(
            from,
            "http  "
                + (head instanceof HttpRequest request
                    ? request.method() + " " + request.uri()
                    : ((HttpResponse) head).status()));
        upgrading = head.headers().contains(HttpHeaderNames.UPGRADE);
      }
      if (message instanceof LastHttpContent && upgrading) {
        context
            .pipeline()
            .replace(
                "framer",
                "websocket",
                new WebSocket13FrameDecoder(
                    WebSocketDecoderConfig.newBuilder()
                        .allowMaskMismatch(true)
                        .maxFramePayloadLength(MAX)
                        .build()));
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      remarks.accept(from, "no frame: " + fault.getMessage());
    }
  }
}
