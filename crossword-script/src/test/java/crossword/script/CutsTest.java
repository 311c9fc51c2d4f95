package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.onRead;
import static crossword.script.Scripts.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CutsTest {
  @TempDir Path folder;

  static ChannelHandler takesAReadForAMessage() {
    return onRead(
        (context, read) -> {
          String line = read.toString(UTF_8).strip().toUpperCase(Locale.ROOT);
          read.release();
          context.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8));
        });
  }

  @Test
  void theFirstCutThatBreaksIsNamedWithTheBytesOnEachSide() throws IOException {
    Conversations naive = Conversations.with(CutsTest::takesAReadForAMessage);
    Scripts.passes(naive, folder, "ada > hello|ada < HELLO");
    assertThat(failure(naive.atEveryCut(), folder, "ada > hello|ada < HELLO"))
        .contains(
            """
            The script passes whole, but fails when line 1 is cut after byte 1 of 6.
              before the cut: h
               after the cut: ello\\n
            """);
  }

  @Test
  void aFaultAtOneByteOnlyIsFound() throws IOException {
    Conversations decodesEachRead =
        Conversations.with(
            () ->
                onRead(
                    (context, read) -> {
                      context.writeAndFlush(Unpooled.copiedBuffer(read.toString(UTF_8), UTF_8));
                      read.release();
                    }));
    assertThat(
            failure(
                decodesEachRead.atEveryCut(), folder, "ada > ok|ada < ok|ada > café|ada < café"))
        .contains(
            "line 3 is cut after byte 4 of 6",
            "before the cut: caf\\xc3",
            "after the cut: \\xa9\\n");
  }

  /** Echoes, but loses its place if {@code isTooMuch} holds for a read and the number of reads. */
  private static Conversations echoUnless(BiPredicate<ByteBuf, Integer> isTooMuch) {
    return Conversations.with(
            () -> {
              AtomicInteger reads = new AtomicInteger();
              return onRead(
                  (context, read) ->
                      context.writeAndFlush(
                          isTooMuch.test(read, reads.incrementAndGet()) ? read.clear() : read));
            })
        .atEveryCut();
  }

  @Test
  void someFaultsShowOnlyAByteAtATimeOrJoined() throws IOException {
    assertThat(failure(echoUnless((read, count) -> count > 2), folder, "ada > hello|ada < hello"))
        .contains("a byte at a time");
    assertThat(
            failure(
                echoUnless((read, count) -> read.readableBytes() > 2),
                folder,
                "ada > a|ada hex 62 0A|ada < a|ada < b"))
        .contains("joined into one read", "ada > 4 bytes: a\\nb\\n");
  }

  @Test
  void everyByteOfAShortMessageIsCutAndALongOneIsBounded() throws IOException {
    Conversations echo = Conversations.with(Scripts::echo).atEveryCut();
    assertThat(run(echo, folder, "ada > hello|ada < hello").runs()).isEqualTo(1 + 5 + 1);
    assertThat(run(echo, folder, "ada 900 times > ab|ada 900 times < ab").runs())
        .isEqualTo(1 + 2 * 2 + 2);
    ConversationResult result = run(echo, folder, "ada > ${x*5000}|ada < ${x*5000}");
    assertThat(result.passed()).isTrue();
    assertThat(result.runs()).isEqualTo(1 + 384 + 1);
  }
}
