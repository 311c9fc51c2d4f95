package crossword.script;

import static crossword.script.Scripts.addLines;
import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.initializer;
import static crossword.script.Scripts.on;
import static crossword.script.Scripts.onLine;
import static crossword.script.Scripts.passes;
import static crossword.script.Scripts.pipeline;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.util.concurrent.DefaultEventExecutorGroup;
import io.netty.util.concurrent.EventExecutorGroup;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Work that leaves the event loop, or never gives it back. */
@SuppressWarnings("deprecation") // Netty 4.2 frowns on a handler with an executor of its own.
class ThreadsTest {
  private final EventExecutorGroup threads = new DefaultEventExecutorGroup(1);

  @AfterEach
  void stop() {
    threads.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly();
  }

  private static ChannelHandler offloading(EventExecutorGroup executor) {
    return initializer(
        socket ->
            addLines(socket)
                .addLast(
                    executor,
                    on(
                        String.class,
                        (context, line) -> {
                          context.writeAndFlush(
                              line + " " + context.channel().eventLoop().inEventLoop() + "\n");
                          executor.schedule(() -> context.writeAndFlush("late\n"), 1, SECONDS);
                        })));
  }

  @Test
  void aSteppedExecutorIsNotTheLoopAndFollowsWait() {
    Conversations stepped = Conversations.withExecutor(ThreadsTest::offloading).atEveryCut();

    passes(
        stepped,
        "ada > a|ada > b|ada < a false|ada < b false|ada quiet|wait 1s|ada 2 times < late");
    assertThat(failure(stepped, "ada > a|ada quiet")).contains("a false");
  }

  @Test
  void whatATaskOfTheSteppedExecutorThrowsFailsTheScript() {
    Conversations faulty =
        Conversations.withExecutor(
            executor -> onLine((context, line) -> executor.execute(() -> Integer.parseInt(line))));

    assertThat(failure(faulty, "ada > x|ada quiet")).contains("NumberFormatException");
    passes(faulty, "ada > 1|ada quiet");
  }

  @Test
  void aHandlerOnARealExecutorIsRefusedEveryTime() {
    for (int i = 0; i < 5; i++) {
      assertThat(failure(Conversations.with(() -> offloading(threads)), "ada > a|ada < a false"))
          .contains("a thread of its own", "withExecutor");
    }
  }

  @Test
  void workThatEscapesFailsEveryTimeAndSaysFromWhere() {
    Conversations escaping =
        Conversations.with(
            () ->
                onLine(
                    (context, line) -> threads.execute(() -> context.writeAndFlush(line + "\n"))));

    for (int i = 0; i < 20; i++) {
      assertThat(failure(escaping, "ada > a|ada < a"))
          .contains("escaped to another thread", "ThreadsTest.java", "withExecutor");
    }
  }

  /** Skips spaces, and forgets that the buffer may end among them. */
  static ChannelHandler spinsAtTheEndOfARead() {
    return new ByteToMessageDecoder() {
      @Override
      protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        while (in.getByte(in.writerIndex() - 1) == ' ' && !Thread.currentThread().isInterrupted()) {
          Thread.onSpinWait();
        }
        in.skipBytes(in.readableBytes());
      }
    };
  }

  @Test
  void aDecoderThatSpinsFailsWithItsStackAndTheCut() {
    Conversations spinning = Conversations.with(ThreadsTest::spinsAtTheEndOfARead).atEveryCut();

    passes(spinning, "ada > ab|ada quiet");
    assertThat(failure(spinning.timeout(Duration.ofSeconds(1)), "ada > ab c|ada quiet"))
        .contains("spins or blocks", "decode(ThreadsTest.java", "line 1 is cut after byte 3 of 5");
  }

  @Test
  void soDoesATaskThatNeverLetsTheLoopRest() {
    Conversations restless = pipeline(socket -> again(socket.eventLoop()));

    assertThat(failure(restless.timeout(Duration.ofMillis(300)), "ada quiet"))
        .contains("spins or blocks");
  }

  private static void again(EventLoop loop) {
    loop.execute(() -> again(loop));
  }
}
