package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.initializer;
import static crossword.script.Scripts.on;
import static crossword.script.Scripts.passes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.script.framing.TlsWire;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;

/** What HTTP, WebSocket and TLS add in virtual time. {@link DifferentialTest} has their steps. */
class FramingsTest {
  @Test
  void rightServersPassAtEveryCut() {
    passes(
        Conversations.with(Servers::http).http().atEveryCut(1_000),
        "ada > POST /200 a|ada > GET /201|ada < a|ada < 201");
    passes(
        Conversations.with(Servers::webSocket).webSocket("/chat").atEveryCut(1_000),
        "ada > a|ada > b|ada < a");
    passes(
        Conversations.with(() -> Servers.secure(new ToyServer())).tls().atEveryCut(9),
        "ada > hi|ada < hi");
  }

  @Test
  void anErrorStatusFailsUnderAFramerOfOnesOwn() {
    Conversations framed =
        Conversations.with(Servers::http)
            .framedBy(HttpResponseDecoder::new, () -> new HttpObjectAggregator(999));
    String script = "ada raw GET /%d HTTP/1.1\\r\\n\\r\\n|ada < hello";

    passes(framed, script.formatted(200));
    assertThat(failure(framed, script.formatted(500))).contains("the status is 500");
  }

  @Test
  void aRequestWithoutAMethodIsExplained() {
    assertThat(failure(Conversations.with(Servers::http).http(), "ada > hello|ada quiet"))
        .contains("script:1", "as in: GET /");
  }

  @Test
  void cutsReachTheDecoderBehindTls() {
    Conversations naive =
        Conversations.with(() -> Servers.secure(SplitsTest.takesAReadForAMessage())).tls();

    assertThat(failure(naive.atEveryCut(), "ada > hello|ada < HELLO"))
        .contains("cut after byte 1 of 6");
  }

  @Test
  void theHandshakeIsOverBeforeTimePasses() {
    passes(
        Conversations.with(() -> Servers.secure(new ToyServer())).tls(),
        "ada connects|wait 5min|ada > hi|ada < hi");
  }

  @Test
  void anSslHandlerAmongTheFramersIsTls() throws SSLException {
    SslContext client =
        SslContextBuilder.forClient().trustManager(InsecureTrustManagerFactory.INSTANCE).build();
    Conversations framed =
        Conversations.with(() -> Servers.secure(new ToyServer()))
            .framedBy(
                () -> client.newHandler(ByteBufAllocator.DEFAULT),
                () -> new LineBasedFrameDecoder(99));

    passes(framed, "ada connects|wait 1min|ada raw bye\\n|ada < bye|ada closed");
    assertThat(failure(framed, "ada raw secret\\n|ada never sees secret"))
        .contains("must never be seen");
  }

  @Test
  void aServerWithoutTlsIsToldApart() {
    assertThat(
            failure(
                Conversations.with(() -> Scripts.onRead((context, read) -> read.release())).tls(),
                "ada quiet"))
        .contains("The TLS handshake did not end");
  }

  @Test
  void aClientIsServedHttpOverTls() {
    List<String> statuses = new ArrayList<>();
    Conversations client =
        Conversations.withClient(
                () ->
                    initializer(
                        socket ->
                            socket
                                .pipeline()
                                .addLast(
                                    TlsWire.trustingClient().newHandler(socket.alloc()),
                                    new HttpClientCodec(),
                                    new HttpObjectAggregator(999),
                                    on(
                                        FullHttpResponse.class,
                                        (context, response) ->
                                            statuses.add(
                                                response.status().code()
                                                    + " "
                                                    + response.content().toString(UTF_8))))))
            .http()
            .tls(Servers.TLS)
            .call(
                "get",
                (channel, path) ->
                    channel.writeAndFlush(
                        new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, path)));

    passes(client, "for clients|ada calls get /pets|ada > GET /pets|ada < 404 none");
    assertThat(statuses).containsExactly("404 none");
    assertThat(failure(client, "for clients|ada calls get /pets|ada > GET /cats"))
        .contains("starts with GET /pets");
  }
}
