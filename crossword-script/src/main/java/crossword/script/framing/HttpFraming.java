package crossword.script.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.script.language.HttpText;
import crossword.script.stage.Inbox;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.MessageToMessageEncoder;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpMessage;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.BooleanSupplier;

/** HTTP/1.1, where a message is a whole request or response, written as {@link HttpText} says. */
public final class HttpFraming {
  private HttpFraming() {}

  public static BooleanSupplier addTo(ChannelPipeline pipeline, String address, boolean asServer) {
    pipeline.addLast(
        asServer ? new HttpServerCodec() : new HttpClientCodec(),
        new HttpObjectAggregator(Inbox.MOST_BYTES),
        new MessageToMessageEncoder<ByteBuf>() {
          @Override
          protected void encode(ChannelHandlerContext context, ByteBuf step, List<Object> out) {
            out.add(message(HttpText.parse(step.toString(UTF_8), asServer), address, asServer));
          }
        });
    return () -> true;
  }

  private static FullHttpMessage message(HttpText text, String address, boolean isResponse) {
    if (text.start().isEmpty()) {
      throw new IllegalArgumentException(
          isResponse
              ? "A response starts with its status, as in: 200 hello"
              : "A request starts with its method and path, as in: GET /");
    }
    ByteBuf body = Unpooled.wrappedBuffer(text.body().getBytes(UTF_8));
    List<String> start = List.of(text.start().split(" ", 2));
    FullHttpMessage message =
        isResponse
            ? new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(Integer.parseInt(text.start())),
                body)
            : new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1, HttpMethod.valueOf(start.get(0)), start.get(1), body);
    HttpHeaders headers = message.headers();
    text.headers().forEach(header -> headers.add(header.getKey(), header.getValue()));
    if (!isResponse && !headers.contains(HttpHeaderNames.HOST)) {
      headers.add(HttpHeaderNames.HOST, address);
    }
    boolean framed =
        HttpUtil.isContentLengthSet(message) || HttpUtil.isTransferEncodingChunked(message);
    if (!framed && (isResponse || body.isReadable() || !start.get(0).equals("GET"))) {
      HttpUtil.setContentLength(message, body.readableBytes());
    }
    return message;
  }

  public static boolean hasTrailers(Object content) {
    return content instanceof LastHttpContent last && !last.trailingHeaders().isEmpty();
  }

  /** Returns a {@code FullHttpMessage} as a line for its start and each header, and its body. */
  public static byte[] text(Object received) {
    FullHttpMessage message = (FullHttpMessage) received;
    StringBuilder head =
        new StringBuilder(
            message instanceof HttpRequest request
                ? request.method() + " " + request.uri()
                : Integer.toString(((HttpResponse) message).status().code()));
    message
        .headers()
        .forEach(header -> head.append("\n" + header.getKey() + ": " + header.getValue()));
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.writeBytes((head + "\n\n").getBytes(UTF_8));
    text.writeBytes(ByteBufUtil.getBytes(message.content()));
    return text.toByteArray();
  }
}
