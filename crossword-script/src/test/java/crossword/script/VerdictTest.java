package crossword.script;

import static crossword.script.Scripts.addLines;
import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.on;
import static crossword.script.Scripts.onLine;
import static crossword.script.Scripts.passes;
import static crossword.script.Scripts.pipeline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.DelimiterBasedFrameDecoder;
import io.netty.handler.codec.MessageToByteEncoder;
import io.netty.handler.codec.json.JsonObjectDecoder;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that are easy to miss, each beside a right pipeline that looks much the same. */
class VerdictTest {
  private static final Conversations ECHO = Conversations.with(Scripts::echo);

  @TempDir Path folder;

  @Test
  void aTimerThatThrowsFailsAndOneThatIsCancelledDoesNot() throws IOException {
    Runnable throwing = () -> Integer.parseInt("x");
    String script = "ada connects|wait 2s|ada quiet";
    Consumer<SocketChannel> once = socket -> socket.eventLoop().schedule(throwing, 1, SECONDS);
    Consumer<SocketChannel> often =
        socket ->
            socket
                .pipeline()
                .firstContext()
                .executor()
                .scheduleAtFixedRate(throwing, 1, 1, SECONDS);

    assertThat(failure(pipeline(once), folder, script))
        .contains("a.script:2", "NumberFormatException");
    assertThat(failure(pipeline(often), folder, script)).contains("NumberFormatException");
    passes(
        pipeline(socket -> socket.eventLoop().schedule(throwing, 1, SECONDS).cancel(false)),
        folder,
        script);
  }

  @Test
  void anInitializerThatThrowsFailsAndOneThatClosesDoesNot() throws IOException {
    assertThat(failure(pipeline(socket -> Integer.parseInt("x")), folder, "ada closed"))
        .contains("The initializer threw", "NumberFormatException", "VerdictTest.java");
    passes(pipeline(SocketChannel::close), folder, "ada closed");
  }

  /** Answers "ok", and then writes a number through an encoder that cannot take 0. */
  private static Conversations encoding(BiConsumer<ChannelHandlerContext, Integer> write) {
    return pipeline(
        socket ->
            addLines(socket)
                .addLast(
                    new MessageToByteEncoder<Integer>() {
                      @Override
                      protected void encode(
                          ChannelHandlerContext context, Integer number, ByteBuf out) {
                        out.writeByte(1 / number);
                      }
                    },
                    new SimpleChannelInboundHandler<String>() {
                      @Override
                      protected void channelRead0(ChannelHandlerContext context, String line) {
                        context.writeAndFlush("ok\n");
                        write.accept(context, Integer.valueOf(line));
                      }

                      @Override
                      public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                        context.close();
                      }
                    }));
  }

  @Test
  void aWriteThatFailsUnnoticedFailsTheScript() {
    for (Conversations careless :
        List.of(
            encoding(ChannelHandlerContext::writeAndFlush),
            encoding((context, number) -> context.channel().writeAndFlush(number)),
            encoding((context, number) -> context.pipeline().writeAndFlush(number)))) {
      assertThat(failure(careless, "ada > 0|ada < ok"))
          .contains("A write failed", "ArithmeticException");
      passes(careless, "ada > 1|ada < ok");
    }
    assertThat(
            failure(
                encoding((context, number) -> context.writeAndFlush(List.of())),
                "ada > 1|ada < ok"))
        .contains("no encoder turned it into bytes");
  }

  @Test
  void aWriteMayFailIfAHandlerIsToldOrTheConnectionHasEnded() {
    passes(
        encoding(
            (context, number) ->
                context
                    .writeAndFlush(number)
                    .addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE)),
        "ada > 0|ada < ok|ada closed");
    passes(
        encoding(
            (context, number) ->
                context.close().addListener(closed -> context.writeAndFlush(number))),
        "ada > 1|ada < ok|ada closed");
  }

  @Test
  void theHandlerThatWasAddedLastStaysLast() {
    passes(
        Conversations.with(
            () ->
                onLine(
                    (context, line) -> {
                      context.writeAndFlush(
                          context.handler().equals(context.pipeline().last()) + "\n");
                    })),
        "ada > a|ada < true|ada > b|ada < true");
  }

  static Stream<Supplier<ByteBuf>> sharedAllocators() {
    return Stream.of(
        Unpooled::buffer,
        () -> Unpooled.copiedBuffer("text", UTF_8),
        Unpooled::directBuffer,
        ByteBufAllocator.DEFAULT::buffer,
        PooledByteBufAllocator.DEFAULT::heapBuffer);
  }

  @ParameterizedTest
  @MethodSource("sharedAllocators")
  void aBufferOfASharedAllocatorLeaksUnlessTheTestReleasesItsStore(Supplier<ByteBuf> allocator) {
    List<ByteBuf> store = new ArrayList<>();
    Runnable release =
        () -> {
          store.forEach(ByteBuf::release);
          store.clear();
        };
    Conversations keeper =
        Conversations.with(() -> onLine((context, line) -> store.add(allocator.get())));

    assertThat(failure(keeper, "ada > hi|ada quiet")).contains("A buffer leaked", "afterEachRun");
    release.run();
    passes(keeper.afterEachRun(release), "ada > hi|ada quiet");
    passes(
        Conversations.with(() -> onLine((context, line) -> allocator.get().release())),
        "ada > hi|ada quiet");
  }

  @Test
  void aReadThatIsKeptOnPurposeIsReleasedByTheTest() {
    Queue<ByteBuf> store = new ArrayDeque<>();
    Conversations keeper =
        Conversations.with(() -> Scripts.onRead((context, read) -> store.add(read)));

    passes(
        keeper
            .atEveryCut()
            .afterEachRun(
                () ->
                    Stream.generate(store::poll)
                        .takeWhile(Objects::nonNull)
                        .forEach(ByteBuf::release)),
        "ada > hi|ada quiet");
    assertThat(failure(keeper, "ada > hi|ada quiet")).contains("the read of hi");
  }

  @Test
  void aConstantAndADelimiterAreNoLeaks() {
    Map<String, ByteBuf> constants = new HashMap<>();
    Conversations server =
        pipeline(
            socket ->
                socket
                    .pipeline()
                    .addLast(
                        new DelimiterBasedFrameDecoder(9, Unpooled.copiedBuffer(";", UTF_8)),
                        on(
                            ByteBuf.class,
                            (context, frame) ->
                                context.writeAndFlush(
                                    constants
                                        .computeIfAbsent(
                                            "ok\n",
                                            text ->
                                                Unpooled.directBuffer()
                                                    .writeBytes(text.getBytes(UTF_8)))
                                        .retainedDuplicate()))));

    passes(server, "ada raw a;|ada < ok");
    constants.values().forEach(ByteBuf::release);
  }

  @ParameterizedTest
  @ValueSource(strings = {"20", "0D", "09", "1C"})
  void aStrayByteThatLooksLikeWhiteSpaceIsNotQuiet(String stray) throws IOException {
    assertThat(failure(ECHO, folder, "ada > hi|ada hex " + stray + "|ada < hi|ada quiet"))
        .contains("expected: nothing");
  }

  @Test
  void whiteSpaceThatTheFramingAllowsIsQuiet() throws IOException {
    passes(ECHO.framedBy(JsonObjectDecoder::new), folder, "ada raw {} \\r\\n|ada < {}|ada quiet");
  }

  @Test
  void aCaptureThatOccursTwiceMatchesOneValue() throws IOException {
    String text = "|ada < ?{id} ?{other} ?{id}";
    String json = "|ada < {\"a\":\"?{id}\",\"b\":[\"?{id}\"]}";

    passes(ECHO, folder, "ada > 1 2 1" + text + "|ada > ${other}|ada < 2");
    passes(ECHO, folder, "ada > {\"a\":1,\"b\":[1]}" + json);
    assertThat(failure(ECHO, folder, "ada > 1 2 3" + text)).contains("something else");
    assertThat(failure(ECHO, folder, "ada > {\"a\":1,\"b\":[2]}" + json))
        .contains("b[0] is >>2<<, not 1");
  }

  /** Java takes a lambda that only throws for a Callable. */
  @Test
  void aCallableOrASubmittedTaskThatThrowsFailsUnlessItsFutureHasAListener() {
    List<Function<EventExecutor, io.netty.util.concurrent.Future<?>>> tasks =
        List.of(
            loop ->
                loop.schedule(
                    () -> {
                      throw new NumberFormatException();
                    },
                    1,
                    SECONDS),
            loop -> loop.submit(() -> Integer.parseInt("x")),
            loop ->
                loop.submit(
                    () -> {
                      Integer.parseInt("x");
                    }));

    for (var task : tasks) {
      assertThat(
              failure(
                  pipeline(socket -> assertThat(task.apply(socket.eventLoop()).isDone()).isFalse()),
                  "ada connects|wait 1s|ada quiet"))
          .contains("NumberFormatException");
      passes(
          pipeline(socket -> task.apply(socket.eventLoop()).addListener(done -> socket.close())),
          "ada connects|wait 1s|ada closed");
    }
  }
}
