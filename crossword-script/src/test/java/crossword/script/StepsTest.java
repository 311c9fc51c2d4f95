package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.passes;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every step means the same in virtual time and on a socket. */
class StepsTest {
  private final EventLoopGroup loops =
      new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  @TempDir Path folder;

  @AfterEach
  void stop() {
    loops.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly();
  }

  private Conversations onSockets(ChannelHandler initializer) {
    Channel listener =
        new ServerBootstrap()
            .group(loops)
            .channel(NioServerSocketChannel.class)
            .childHandler(initializer)
            .bind("127.0.0.1", 0)
            .syncUninterruptibly()
            .channel();
    return Conversations.connect(
        "127.0.0.1", ((InetSocketAddress) listener.localAddress()).getPort());
  }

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
    passes(onSockets(new ToyServer()), folder, script);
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
    assertThat(failure(onSockets(new ToyServer()).timeout(Duration.ofMillis(400)), folder, script))
        .contains(words);
  }

  @Test
  void aLiveServerGetsAFewCutsWhichReallyArriveApart() throws IOException {
    String script = "ada > hello|ada > you|ada < hello|ada < you";
    ConversationResult result =
        Scripts.run(onSockets(new ToyServer()).atEveryCut(), folder, script);
    assertThat(result.passed()).as(result.detail()).isTrue();
    assertThat(result.runs()).isEqualTo(1 + 3 + 2);
    ChannelHandler readIsMessage =
        new ChannelInitializer<Channel>() {
          @Override
          protected void initChannel(Channel channel) {
            channel.pipeline().addLast(CutsTest.takesAReadForAMessage());
          }
        };
    assertThat(failure(onSockets(readIsMessage).atEveryCut(), folder, "ada > hello|ada < HELLO"))
        .contains("is cut after byte");
  }

  @Test
  void aLongWaitNeedsVirtualTime() throws IOException {
    assertThat(Scripts.run(onSockets(new ToyServer()), folder, "wait 1min|ada quiet").skipped())
        .isTrue();
  }
}
