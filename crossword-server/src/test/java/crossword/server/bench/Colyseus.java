package crossword.server.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Just enough of Colyseus's protocol for the load: a seat reserved over HTTP, then MessagePack in
 * binary messages.
 */
final class Colyseus extends MessageToMessageCodec<WebSocketFrame, ByteBuf> {
  private static final int JOIN_ROOM = 10;
  private static final int ROOM_DATA = 13;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  static CompletableFuture<Consumer<ChannelPipeline>> reserve(int port) {
    java.net.http.HttpRequest request =
        java.net.http.HttpRequest.newBuilder(
                URI.create("http://127.0.0.1:" + port + "/matchmake/joinOrCreate/crossword"))
            .header("content-type", "application/json")
            .POST(java.net.http.HttpRequest.BodyPublishers.ofString("{}"))
            .build();
    return HTTP.sendAsync(request, java.net.http.HttpResponse.BodyHandlers.ofByteArray())
        .thenApply(
            response -> {
              JsonNode seat = parse(response.body());
              URI uri =
                  URI.create(
                      "ws://127.0.0.1:"
                          + port
                          + "/"
                          + seat.findValue("processId").asText()
                          + "/"
                          + seat.findValue("roomId").asText()
                          + "?sessionId="
                          + seat.get("sessionId").asText());
              return pipeline ->
                  pipeline.addLast(
                      new HttpClientCodec(),
                      new HttpObjectAggregator(8192),
                      new WebSocketClientProtocolHandler(
                          WebSocketClientProtocolConfig.newBuilder().webSocketUri(uri).build()),
                      new Colyseus());
            });
  }

  private static JsonNode parse(byte[] json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void decode(ChannelHandlerContext context, WebSocketFrame frame, List<Object> out) {
    if (frame.content().getByte(0) == JOIN_ROOM) {
      context.writeAndFlush(new BinaryWebSocketFrame(Unpooled.buffer().writeByte(JOIN_ROOM)));
    } else if (frame.content().getByte(0) == ROOM_DATA) {
      out.add(
          Unpooled.copiedBuffer(
              "{\"type\":\"" + frame.content().toString(2, 3, US_ASCII), US_ASCII));
    }
  }

  @Override
  protected void encode(ChannelHandlerContext context, ByteBuf json, List<Object> out)
      throws IOException {
    ObjectNode frame = (ObjectNode) JSON.readTree(json.toString(UTF_8));
    ByteBuf packed =
        text(Unpooled.buffer().writeByte(ROOM_DATA), frame.remove("type").asText())
            .writeByte(0x80 | frame.size());
    for (Map.Entry<String, JsonNode> field : frame.properties()) {
      text(packed, field.getKey());
      if (field.getValue().isInt()) {
        packed.writeByte(field.getValue().asInt());
      } else {
        text(packed, field.getValue().asText());
      }
    }
    out.add(new BinaryWebSocketFrame(packed));
  }

  private static ByteBuf text(ByteBuf to, String text) {
    return to.writeByte(0xA0 | text.length()).writeBytes(text.getBytes(US_ASCII));
  }
}
