package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.passes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.ChannelMatchers;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http2.DefaultHttp2DataFrame;
import io.netty.handler.codec.http2.DefaultHttp2Headers;
import io.netty.handler.codec.http2.DefaultHttp2HeadersFrame;
import io.netty.handler.codec.http2.Http2FrameCodecBuilder;
import io.netty.handler.codec.http2.Http2HeadersFrame;
import io.netty.handler.codec.http2.Http2MultiplexHandler;
import io.netty.handler.codec.http2.Http2StreamChannel;
import io.netty.handler.codec.string.StringEncoder;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every step means the same in virtual time and on a socket. */
class StepsTest {
  @AutoClose private final RealServers real = new RealServers();
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ada > héllo|ada < héllo|ada quiet|ada > bye|ada < bye|ada closed",
        "ada hex 0x68,69 0a  # hi|ada <hex 68 ?? 0D0A|ada quiet",
        "ada raw a\\nb\\nc\\n|ada < a|ada <raw b\\r|ada <HEX 0A|ada < c",
        "ada 3 times > hi|ada 3 times < hi|ada quiet",
        "ada > id 42 ok|ada < id ?{id} ok|ada > ${id}${!*2}|ada < 42!!",
        "ada part 2 hello|ada quiet|ada rest|ada < hello",
        "ada > one|ada half-closes|ada < one|ada < you are done|ada closed",
        "ada > hi|ada < hi|ada closes|bob > reset?|bob < false",
        "ada > hi|ada < hi|ada resets|bob > reset?|bob < true",
        "ada stops reading|ada > flood|bob > backlog?|bob < true|ada quiet|ada reads|ada < ${x*1000000}|bob > backlog?|bob < false",
        "ada > secret|bob > other|bob never sees secret"
      })
  void thesePass(String script) throws IOException {
    passes(Conversations.with(ToyServer::new), folder, script);
    passes(real.serve(new ToyServer()), folder, script);
  }

  /** Tells every other client what happens to a connection, and closes none itself. */
  private static ChannelHandler reporter(boolean halfClosure) {
    ChannelGroup all = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);
    return new ChannelInitializer<SocketChannel>() {
      @Override
      protected void initChannel(SocketChannel socket) {
        socket.config().setAllowHalfClosure(halfClosure);
        all.add(socket);
        Consumer<String> tell =
            line -> all.writeAndFlush(line + "\n", ChannelMatchers.isNot(socket));
        socket.closeFuture().addListener(closed -> tell.accept("gone"));
        socket
            .pipeline()
            .addLast(
                new StringEncoder(),
                Scripts.echo(),
                new ChannelInboundHandlerAdapter() {
                  @Override
                  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
                    tell.accept("fault");
                  }

                  @Override
                  public void userEventTriggered(ChannelHandlerContext context, Object event) {
                    if (event instanceof ChannelInputShutdownEvent) {
                      tell.accept("input ended");
                    }
                  }
                });
      }
    };
  }

  @ParameterizedTest
  @CsvSource({"true, input ended", "false, gone"})
  void aResetClosesUnlessHalfClosureIsAllowed(boolean halfClosure, String then) throws IOException {
    String script =
        "ada > a|ada < a|bob > b|bob < b|ada resets|bob < fault|bob < " + then + "|bob quiet";

    passes(real.serve(reporter(halfClosure)), folder, script);
    passes(Conversations.with(() -> reporter(halfClosure)), folder, script);
  }

  @Test
  void http2KnowsThatItIsTheServer() throws IOException {
    ChannelHandler greeter =
        new ChannelInitializer<Http2StreamChannel>() {
          @Override
          protected void initChannel(Http2StreamChannel stream) {
            stream
                .pipeline()
                .addLast(
                    Scripts.on(
                        Http2HeadersFrame.class,
                        (context, request) -> {
                          context.write(
                              new DefaultHttp2HeadersFrame(
                                  new DefaultHttp2Headers().status("200")));
                          context.writeAndFlush(
                              new DefaultHttp2DataFrame(
                                  Unpooled.copiedBuffer("\nhello\n", UTF_8), true));
                        }));
          }
        };
    ChannelHandler server =
        new ChannelInitializer<SocketChannel>() {
          @Override
          protected void initChannel(SocketChannel socket) {
            socket
                .pipeline()
                .addLast(
                    Http2FrameCodecBuilder.forServer().build(), new Http2MultiplexHandler(greeter));
          }
        };
    // The preface, empty settings, and GET / on stream 1.
    String script =
        "ada raw PRI * HTTP/2.0\\r\\n\\r\\nSM\\r\\n\\r\\n|ada hex 000000 04 00 00000000|ada hex 000003 01 05 00000001 82 86 84|ada < ... hello";

    passes(real.serve(server), folder, script);
    passes(Conversations.with(() -> server).atEveryCut(), folder, script);
  }

  @Test
  void aScriptMayBeGivenAsText() {
    Conversations echo = Conversations.with(Scripts::echo);

    assertThat(echo.runText("ada > hi\nada < hi\n").passed()).isTrue();
    assertThat(echo.runText("ada > hi\nada < ho\n").detail())
        .startsWith("script:2: ada got something else.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "ada > hi|ada <hex 68 6A @ differs: at byte 2",
        "ada > hi|ada <raw hi\\r\\n! @ ada got only 4 of 5 bytes",
        "ada > hi|ada <raw hi|ada <raw \\r|ada > x|ada < x @ differs: at byte 1",
        "ada > hi|ada <raw h|ada quiet @ actual: i",
        "ada > my SÉcret|ada never sees sécret @ what must never be seen",
        "ada > \"\\u0063at\"|ada < ... \"\\u0063at\"|ada never sees CAT @ what must never be seen",
        "ada > bye|ada < bye|ada < more @ the end of the connection: it was closed",
        "ada > hi|ada < hi|ada closed @ it is still open",
        "ada stops reading|ada > hi|ada < hi @ ada has stopped reading",
        "ada half-closes|ada > hi|ada quiet @ nothing more can be sent",
        "ada > hi|ada 2 times < hi @ no message (number 2 of 2)"
      })
  void theseFail(String script, String words) throws IOException {
    assertThat(failure(Conversations.with(ToyServer::new), folder, script)).contains(words);
    assertThat(failure(real.serve(new ToyServer()).timeout(Duration.ofMillis(400)), folder, script))
        .contains(words);
  }

  @Test
  void aLiveServerGetsAFewCutsWhichReallyArriveApart() throws IOException {
    String script = "ada > hello|ada > you|ada < hello|ada < you";
    ConversationResult result =
        Scripts.run(real.serve(new ToyServer()).atEveryCut(), folder, script);
    assertThat(result.passed()).as(result.detail()).isTrue();
    assertThat(result.runs())
        .as("whole, 3 cuts, joined, a byte at a time, and at random")
        .isEqualTo(1 + 3 + 3);
    ChannelHandler readIsMessage =
        new ChannelInitializer<Channel>() {
          @Override
          protected void initChannel(Channel channel) {
            channel.pipeline().addLast(SplitsTest.takesAReadForAMessage());
          }
        };
    assertThat(failure(real.serve(readIsMessage).atEveryCut(), folder, "ada > hello|ada < HELLO"))
        .contains("is cut after byte");
  }

  @Test
  void aLongWaitNeedsVirtualTime() throws IOException {
    assertThat(Scripts.run(real.serve(new ToyServer()), folder, "wait 1min|ada quiet").skipped())
        .isTrue();
  }
}
