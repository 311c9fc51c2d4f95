package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.onRead;
import static crossword.script.Scripts.passes;
import static crossword.script.Scripts.pipeline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.Version;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a pipeline in virtual time can show. */
class PipelineTest {
  @TempDir Path folder;

  @Test
  void aReadThatIsNeverReleasedFailsTheScript() throws IOException {
    Conversations leaky =
        Conversations.with(() -> onRead((context, read) -> context.writeAndFlush(read.retain())));
    assertThat(failure(leaky, folder, "ada > hi|ada < hi"))
        .contains("A buffer leaked", "the read of hi\\n");
  }

  @Test
  void aLeakedAllocationIsTracedToItsLine() throws IOException {
    Conversations leaky =
        Conversations.with(
            () ->
                onRead(
                    (context, read) -> {
                      context.alloc().heapBuffer();
                      context.writeAndFlush(read);
                    }));
    assertThat(failure(leaky, folder, "ada > hi|ada < hi"))
        .containsPattern("a buffer allocated at .*PipelineTest.java:\\d+");
  }

  @Test
  void aBufferThatWaitsForATimerOrForTheRestOfItsFrameIsNoLeak() throws IOException {
    Conversations slow =
        Conversations.with(
            () ->
                onRead(
                    (context, read) ->
                        context
                            .executor()
                            .schedule(() -> context.writeAndFlush(read), 9, SECONDS)));
    passes(slow, folder, "ada > hi|wait 8s|ada quiet");
    passes(slow, folder, "ada > hi|wait 9s|ada < hi");
    assertThat(failure(slow, folder, "ada > hi|wait 2s|ada < hi"))
        .contains("after 2.0 s of virtual time", "next timer is due in 7.0 s");
    passes(Conversations.with(ToyServer::new), folder, "ada raw half|ada quiet");
  }

  @Test
  void anExceptionThatNoHandlerTakesFailsTheScriptEvenIfTheAnswersAreRight() throws IOException {
    Conversations faulty =
        Conversations.with(
            () ->
                onRead(
                    (context, read) -> {
                      context.writeAndFlush(read);
                      throw new IllegalStateException("no such state");
                    }));
    assertThat(failure(faulty, folder, "ada > hi|ada < hi"))
        .startsWith(
            "a.script:2: An exception reached the end of the pipeline.\n  java.lang.IllegalStateException: no such state\n    at crossword.script.PipelineTest");
    assertThat(failure(Conversations.with(Scripts::echo), folder, "ada quiet|ada resets"))
        .contains("Connection reset");
  }

  @Test
  void soDoesOneInATask() throws IOException {
    Conversations faulty =
        pipeline(socket -> socket.eventLoop().execute(() -> Integer.parseInt("x")));
    assertThat(failure(faulty, folder, "ada quiet"))
        .contains("A task on the event loop threw", "NumberFormatException");
  }

  @Test
  void idleStateHandlerFollowsWait() throws IOException {
    Conversations idle =
        pipeline(
            socket ->
                socket
                    .pipeline()
                    .addLast(
                        new IdleStateHandler(30, 0, 0) {
                          @Override
                          protected void channelIdle(
                              ChannelHandlerContext context, IdleStateEvent event) {
                            context.close();
                          }
                        },
                        Scripts.echo()));
    passes(
        idle,
        folder,
        "ada connects|wait 29s|ada > hi|ada < hi|wait 29s|ada > hi|ada < hi|wait 30s|ada closed");
    assertThat(failure(idle, folder, "ada connects|wait 29s|ada closed")).contains("still open");
  }

  @Test
  void aReadTimeoutRingsAtItsMomentAfterTheLastRead() {
    Conversations timed =
        pipeline(socket -> socket.pipeline().addLast(new ReadTimeoutHandler(30), Scripts.echo()));

    passes(timed, "ada connects|wait 10s|ada > hi|ada < hi|wait 29s|ada quiet");
    assertThat(failure(timed, "ada connects|wait 10s|ada > hi|ada < hi|wait 30s|ada quiet"))
        .contains("script:5", "ReadTimeoutException");
  }

  @Test
  void aTestCanMakeAClientsOwnCallsAndCheckWhatTheyGave() {
    List<String> answers = new ArrayList<>();
    Conversations client =
        Conversations.withClient(() -> Scripts.onLine((context, line) -> answers.add(line)))
            .call("get", (channel, key) -> channel.writeAndFlush("GET " + key + "\n"))
            .call("got", (channel, value) -> assertThat(answers).containsExactly(value))
            .afterEachRun(answers::clear)
            .atEveryCut();
    String script = "for clients|ada calls get pet|ada > GET pet|ada < a cat|ada calls ";

    passes(client, script + "got a cat");
    assertThat(failure(client, script + "got a dog")).contains("script:5: The call threw", "a dog");
    assertThat(failure(client, script + "put")).contains("There is no call \"put\"");
  }

  @Test
  void hexStepsCaptureBytes() {
    Conversations echo = Conversations.with(Scripts::echo);

    passes(
        echo, "ada hex 01 AB CD 02|ada <hex 01 ?{id:2} ?{n}|ada hex ${n} ${id}|ada <hex 02 AB CD");
    passes(echo, "ada hex 07 00 07|ada <hex ?{id} 00 ?{id}");
    assertThat(failure(echo, "ada hex 07 00 08|ada <hex ?{id} 00 ?{id}")).contains("at byte 3");
    assertThat(failure(echo, "ada hex ?{id}|ada quiet")).contains("expected but not sent");
  }

  @Test
  void theTestsRunOnTheNettyThatTheBuildNames() {
    assertThat(Version.identify().values())
        .extracting(Version::artifactVersion)
        .containsOnly(
            System.getProperty(
                "netty.version", Version.identify().get("netty-common").artifactVersion()));
  }

  @Test
  void aPipelineThatDoesNotReadIsGivenNothing() throws IOException {
    Conversations late =
        pipeline(
            socket -> {
              socket.config().setAutoRead(false);
              socket.pipeline().addLast(Scripts.echo());
              socket.eventLoop().schedule(() -> socket.config().setAutoRead(true), 1, SECONDS);
            });
    passes(late, folder, "ada > hi|ada quiet|wait 1s|ada < hi");
  }

  @Test
  void aMissingEncoderAndAMissingHandlerAreNamed() throws IOException {
    assertThat(
            failure(
                pipeline(
                    socket ->
                        socket
                            .pipeline()
                            .addLast(
                                new ChannelInboundHandlerAdapter() {
                                  @Override
                                  public void channelActive(ChannelHandlerContext context) {
                                    context.writeAndFlush("hello\n");
                                  }
                                })),
                folder,
                "ada > hi|ada < hello"))
        .contains("A write failed", "a String was written, and no encoder turned it into bytes");
    assertThat(failure(pipeline(socket -> {}), folder, "ada > hi|ada < hello"))
        .contains("no handler took the bytes");
  }

  @Test
  void aFramerOfOnesOwnReplacesLines() throws IOException {
    Conversations framed =
        Conversations.with(Scripts::echo)
            .framedBy(
                () -> new LengthFieldBasedFrameDecoder(9, 0, 2, 0, 2),
                () -> new LengthFieldPrepender(2));
    passes(framed.atEveryCut(), folder, "ada > hi|ada <hex 00 02 68 69|ada hex 00 01 21|ada < !");
    assertThat(failure(framed, folder, "ada hex 00 FF ${0*510}|ada < !"))
        .contains("break the framing");
  }

  @Test
  void aClientsPipelineIsTestedAgainstAScriptedServer() throws IOException {
    Conversations client =
        Conversations.withClient(
            () ->
                new LineBasedFrameDecoder(99) {
                  @Override
                  public void channelActive(ChannelHandlerContext context) {
                    context
                        .pipeline()
                        .addLast(
                            onRead(
                                (inner, line) ->
                                    inner
                                        .writeAndFlush(line)
                                        .addListener(ChannelFutureListener.CLOSE)));
                    context.writeAndFlush(Unpooled.copiedBuffer("who?\n", UTF_8));
                  }
                });
    passes(client.atEveryCut(), folder, "for clients|ada > who?|ada < me|ada >raw me|ada closes");
    assertThat(failure(client, folder, "for clients|ada > who?|ada <hex 6F 0A|ada >hex 70"))
        .contains("ada sent something else");
    assertThat(Scripts.run(client, folder, "ada quiet").skipped()).isTrue();
  }

  @Test
  void itRunsWithoutJUnitTlsOrHttp() throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.matches(".*(junit|jspecify|netty-handler|netty-codec-http).*")) {
        jars.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader alone =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> alone.loadClass(DynamicTest.class.getName()))
          .isInstanceOf(ClassNotFoundException.class);
      Path script = Files.writeString(folder.resolve("a.script"), "ada > hi\nada < hi");
      Object run =
          alone
              .loadClass(WithoutJUnit.class.getName())
              .getConstructor(Path.class)
              .newInstance(script);
      assertThat(((BooleanSupplier) run).getAsBoolean()).isTrue();
    }
  }

  public record WithoutJUnit(Path script) implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() {
      Cuts.of(() -> new LineBasedFrameDecoder(9)).feed("a\n").expect("a");
      return Conversations.with(ToyServer::new).atEveryCut().run(script).passed();
    }
  }
}
