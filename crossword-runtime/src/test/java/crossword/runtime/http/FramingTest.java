package crossword.runtime.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Cuts;
import crossword.protocol.Framing;
import crossword.protocol.VirtualNetwork;
import crossword.protocol.wire.BareJsonFramer;
import crossword.protocol.wire.FrameSizes;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.TooLongFrameException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every framing case, through the real switch, at every way of cutting it. */
class FramingTest {
  private static final int MAX = FrameSizes.FROM_CLIENT;
  private static final String UPGRADE =
      """
      GET /ws HTTP/1.1\r
      Host: box:1\r
      Upgrade: websocket\r
      Connection: Upgrade\r
      Sec-WebSocket-Version: 13\r
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
      """;

  /** Returns the messages up to the first fault, after which a session would close. */
  private static List<String> receive(
      List<byte[]> pieces, Function<ChannelHandler, ChannelHandler[]> pipeline) {
    List<String> heard = new ArrayList<>();
    try (VirtualNetwork network = new VirtualNetwork()) {
      EmbeddedChannel channel =
          network.open(
              pipeline.apply(
                  new SimpleChannelInboundHandler<ByteBuf>() {
                    private boolean ended;

                    @Override
                    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
                      if (!ended) {
                        heard.add(message.toString(UTF_8));
                      }
                    }

                    @Override
                    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
                      if (!ended) {
                        heard.add(fault instanceof TooLongFrameException ? "too long" : "broken");
                      }
                      ended = true;
                    }
                  }));
      pieces.stream()
          .filter(piece -> channel.isOpen())
          .forEach(piece -> channel.writeInbound(Unpooled.copiedBuffer(piece)));
      new String(VirtualNetwork.drain(channel), ISO_8859_1)
          .lines()
          .limit(1)
          .filter(line -> line.matches("HTTP/1.1 [2-5].*"))
          .forEach(heard::add);
    }
    return heard;
  }

  private static List<String> onSharedPort(List<byte[]> pieces) {
    return receive(
        pieces,
        last ->
            new ChannelHandler[] {
              ServerFraming.byFirstBytes(request -> Reply.notFound().now(), List.of()), last
            });
  }

  private static List<String> asBareJson(List<byte[]> pieces) {
    return receive(pieces, last -> new ChannelHandler[] {new BareJsonFramer(40), last});
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  private static byte[] opening(Framing framing) {
    return bytes(framing == Framing.WEBSOCKET ? UPGRADE + "\r\n" : "");
  }

  private static byte[] framed(Framing framing, String message) {
    return switch (framing) {
      case LINES -> bytes(message + "\r\n");
      case LENGTH ->
          Cuts.join(ByteBuffer.allocate(4).putInt(bytes(message).length).array(), bytes(message));
      case WEBSOCKET -> webSocket(0x81, bytes(message));
    };
  }

  /** A client's frame, with a mask of zeros. */
  private static byte[] webSocket(int first, byte[] payload) {
    int size = payload.length;
    byte[] head =
        size < 126
            ? new byte[] {(byte) first, (byte) (0x80 | size)}
            : new byte[] {(byte) first, (byte) 0xFE, (byte) (size >> 8), (byte) size};
    return Cuts.join(head, new byte[4], payload);
  }

  private static void check(Framing framing, byte[] bytes, List<String> expected, boolean goesOn) {
    // A WebSocket client must wait for the handshake's answer, so that is never in the same read.
    Cuts.check(
        pieces ->
            onSharedPort(Stream.concat(Stream.of(opening(framing)), pieces.stream()).toList()),
        bytes,
        expected,
        framed(framing, "{}"),
        goesOn ? List.of("{}") : List.of());
  }

  @ParameterizedTest
  @EnumSource
  void messagesComeOutWholeEvenWhenACutSplitsALetter(Framing framing) {
    check(
        framing,
        Cuts.join(framed(framing, "{\"a\":\"é猫\"}"), framed(framing, "x")),
        List.of("{\"a\":\"é猫\"}", "x"),
        true);
  }

  @ParameterizedTest
  @EnumSource
  void theLongestAllowedMessagePasses(Framing framing) {
    check(framing, framed(framing, "x".repeat(MAX)), List.of("x".repeat(MAX)), true);
  }

  @ParameterizedTest
  @EnumSource
  void oneByteMoreIsTooLong(Framing framing) {
    check(framing, framed(framing, "x".repeat(MAX + 1)), List.of("too long"), false);
  }

  @Test
  void theLimitDoesNotWaitForTheEndOfTheMessage() {
    check(Framing.LINES, bytes("x".repeat(MAX + 2)), List.of("too long"), false);
    check(Framing.LINES, bytes("x".repeat(MAX + 1) + "\n"), List.of("too long"), false);
    check(Framing.LENGTH, new byte[] {0, 1, 0, 0}, List.of("too long"), false);
  }

  @Test
  void aLineThatOnlyStartsLikeHttpIsALine() {
    check(Framing.LINES, bytes("GE\nGETS it\n"), List.of("GE", "GETS it"), true);
  }

  @Test
  void webSocketFragmentsAreJoinedAndCountTogether() {
    check(
        Framing.WEBSOCKET,
        Cuts.join(
            webSocket(0x01, bytes("ab")),
            webSocket(0x89, bytes("ping")),
            webSocket(0x80, bytes("cd"))),
        List.of("abcd"),
        true);
    check(
        Framing.WEBSOCKET,
        Cuts.join(webSocket(0x01, new byte[MAX]), webSocket(0x80, bytes("x"))),
        List.of("too long"),
        false);
  }

  @ParameterizedTest
  @CsvSource({
    "http://box:1,{}",
    "http://evil.example,HTTP/1.1 403 Forbidden",
    "http://box:2,HTTP/1.1 403 Forbidden",
    "null,HTTP/1.1 403 Forbidden"
  })
  void onlyPagesOfThisSiteMayUpgrade(String origin, String expected) {
    Cuts.check(
        pieces ->
            onSharedPort(
                Stream.concat(pieces.stream(), Stream.of(framed(Framing.WEBSOCKET, "{}")))
                    .toList()),
        bytes(UPGRADE + "Origin: " + origin + "\r\n\r\n"),
        List.of(expected),
        new byte[0],
        List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "GET /nothing HTTP/1.1,,404",
    "GET /ws HTTP/1.1,,426",
    "POST /ws HTTP/1.1,,405",
    "GET / HTTP/1.1,Host: twice,400",
    "GET /%zz HTTP/1.1,,400",
    "GET junk,,400",
    "POST / HTTP/1.1,Content-Length: 5000,413"
  })
  void otherHttpGetsAStatus(String request, String header, int status) {
    assertThat(
            onSharedPort(
                List.of(
                    bytes(
                        request
                            + "\r\nHost: box\r\n"
                            + (header == null ? "" : header + "\r\n")
                            + "\r\n"))))
        .singleElement()
        .asString()
        .startsWith("HTTP/1.1 " + status);
  }

  @Test
  void onlyTheFirstVersionOfHttpMayLeaveOutTheHost() {
    assertThat(onSharedPort(List.of(bytes("GET / HTTP/1.1\r\n\r\n"))))
        .containsExactly("HTTP/1.1 400 Bad Request");
    assertThat(onSharedPort(List.of(bytes("GET / HTTP/1.0\r\n\r\n"))))
        .containsExactly("HTTP/1.1 404 Not Found");
  }

  @Test
  void bareJsonEndsWhereItsBracesBalanceAndTheLimitIsOnEachObject() {
    String braces = "{\"a\":\"}\\\"{\",\"b\":{}}";
    String longest = "{\"a\":\"" + "x".repeat(32) + "\"}";
    Cuts.check(
        FramingTest::asBareJson,
        bytes(braces + " \n" + longest + braces),
        List.of(braces, longest, braces),
        bytes("{}"),
        List.of("{}"));
    Cuts.check(
        FramingTest::asBareJson,
        bytes(longest.replace("a", "ab")),
        List.of("too long"),
        bytes("{}"),
        List.of());
    Cuts.check(
        FramingTest::asBareJson, bytes("{}x"), List.of("{}", "broken"), bytes("{}"), List.of());
  }
}
