package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.Framing;
import crossword.protocol.wire.BareJsonFramer;
import crossword.protocol.wire.FrameSizes;
import crossword.protocol.wire.FramingSwitch;
import crossword.protocol.wire.LengthFramer;
import crossword.protocol.wire.LineFramer;
import crossword.runtime.log.Log;
import io.netty.buffer.ByteBuf;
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
import java.util.HexFormat;

/**
 * Prints one connection. It finds the frames with the same decoders that the servers use, picked by
 * the first bytes that either side sends.
 *
 * <pre>
 * 1 &gt; read  9 bytes: {"type":"
 * 1 &gt; read  7 bytes: PING"}\n
 * 1 &gt; frame {"type":"PING"}
 * </pre>
 */
final class Transcript {
  private static final int MAX = FrameSizes.FROM_SERVER;

  private final Log log;
  private final Side client = new Side(">");
  private final Side server = new Side("<");
  private final ByteBuf opening = Unpooled.buffer();
  private boolean framed;

  Transcript(Log log) {
    this.log = log;
  }

  void fromClient(byte[] bytes) {
    read(client, bytes);
  }

  void fromServer(byte[] bytes) {
    read(server, bytes);
  }

  private void read(Side side, byte[] bytes) {
    log.out(
        side.arrow
            + " read  "
            + bytes.length
            + (bytes.length == 1 ? " byte: " : " bytes: ")
            + escaped(bytes));
    if (framed) {
      side.decoder.pipeline().fireChannelRead(Unpooled.wrappedBuffer(bytes));
      return;
    }
    opening.writeBytes(bytes);
    String start = opening.toString(UTF_8);
    // Crossword's frames and match-3's objects both open with a brace; only a name inside tells
    // them apart.
    boolean bare = start.startsWith("{") && !start.contains("\n") && !start.contains("\"type\"");
    if (bare && !start.contains("\"action\"") && start.length() < FrameSizes.FROM_CLIENT) {
      return;
    }
    FramingSwitch.recognise(opening)
        .ifPresent(
            framing -> {
              framed = true;
              client.frame(framing, bare, new HttpRequestDecoder());
              server.frame(framing, bare, new HttpResponseDecoder());
              side.decoder.pipeline().fireChannelRead(opening);
            });
  }

  /**
   * Shows printable ASCII as it is, and every other byte as a script's {@code raw} step would write
   * it.
   */
  private static String escaped(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      text.append(
          switch (each) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\\' -> "\\\\";
            default ->
                each >= ' ' && each < 0x7F
                    ? String.valueOf((char) each)
                    : "\\x" + HexFormat.of().toHexDigits(each);
          });
    }
    return text.toString();
  }

  void close() {
    client.decoder.close();
    server.decoder.close();
    log.out("closed");
  }

  private final class Side extends SimpleChannelInboundHandler<Object> {
    private final String arrow;
    private final EmbeddedChannel decoder = new EmbeddedChannel();
    private boolean upgrading;

    Side(String arrow) {
      this.arrow = arrow;
    }

    void frame(Framing framing, boolean bare, ChannelHandler http) {
      decoder
          .pipeline()
          .addLast(
              "framer",
              switch (framing) {
                case LINES -> bare ? new BareJsonFramer(MAX) : new LineFramer(MAX, "\n");
                case LENGTH -> new LengthFramer(MAX);
                case WEBSOCKET -> http;
              })
          .addLast(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
      if (message instanceof ByteBuf frame) {
        log.out(arrow + " frame " + frame.toString(UTF_8));
      } else if (message instanceof WebSocketFrame frame) {
        log.out(
            arrow
                + " frame "
                + (frame instanceof TextWebSocketFrame text
                    ? text.text()
                    : "(" + frame.getClass().getSimpleName() + ")"));
      } else if (message instanceof HttpMessage head) {
        log.out(
            arrow
                + " http  "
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
      log.out(arrow + " no frame: " + fault.getMessage());
    }
  }
}
