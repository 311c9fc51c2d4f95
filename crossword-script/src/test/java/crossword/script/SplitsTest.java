package crossword.script;

import static crossword.script.Scripts.failure;
import static crossword.script.Scripts.onRead;
import static crossword.script.Scripts.passes;
import static crossword.script.Scripts.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitsTest {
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
    Conversations naive = Conversations.with(SplitsTest::takesAReadForAMessage);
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

  /** Echoes, but drops a read if the sizes of all the reads so far are the wrong ones. */
  private static Conversations echoUnless(Predicate<List<Integer>> areWrong) {
    return Conversations.with(
            () -> {
              List<Integer> sizes = new ArrayList<>();
              return onRead(
                  (context, read) -> {
                    sizes.add(read.readableBytes());
                    context.writeAndFlush(areWrong.test(sizes) ? read.clear() : read);
                  });
            })
        .atEveryCut();
  }

  @Test
  void aReadOfOneFrameAndPartOfTheNextIsTried() {
    String script = "ada > one|ada > two|ada < one|ada < two";

    assertThat(failure(echoUnless(List.of(6)::equals), script))
        .contains(
            "line 2 is joined into one read with the send before it, and line 2 is cut after byte 2 of 4.",
            "read 1: one\\ntw\n  read 2: o\\n");
    assertThat(failure(echoUnless(List.of(8)::equals), script))
        .contains("joined", "ada > 8 bytes: one\\ntwo\\n")
        .doesNotContain("is cut");
    passes(echoUnless(List.of(9)::equals), script);
  }

  @Test
  void aSendIsNotJoinedWithOneThatWaitedForAnAnswer() {
    passes(echoUnless(sizes -> sizes.get(0) > 4), "ada > one|ada < one|ada > two|ada < two");
  }

  @Test
  void everyThreePiecesOfAShortSendAreTriedEvenInALongScript() {
    String filler = "|ada > ${x*300}|ada < ${x*300}";

    assertThat(failure(echoUnless(List.of(7, 11)::equals), "ada > ${a*30}|ada < ${a*30}" + filler))
        .contains("line 1 is cut after bytes 7 and 18 of 31.");
  }

  @Test
  void aCutDeepInsideALongSendIsFound() {
    assertThat(failure(echoUnless(List.of(3_217)::equals), "ada > ${x*5000}|ada < ${x*5000}"))
        .contains("is cut after byte 3217 of 5001");
  }

  @Test
  void aFailureIsShrunkToItsFewestCuts() {
    assertThat(failure(echoUnless(sizes -> sizes.size() > 3), "ada > ${x*200}|ada < ${x*200}"))
        .containsPattern("line 1 is cut after bytes \\d+, \\d+ and \\d+ of 201");
    assertThat(failure(echoUnless(List.of(9, 9, 9, 9)::equals), "ada > ${x*200}|ada < ${x*200}"))
        .contains("cut after bytes 9, 18, 27 and 36 of 201");
  }

  @Test
  void theResultSaysHowMuchWasTried() {
    Conversations echo = Conversations.with(Scripts::echo);

    ConversationResult all = run(echo.atEveryCut(), "ada > hello|ada < hello");
    ConversationResult some = run(echo.atEveryCut(100), "ada > ${x*5000}|ada < ${x*5000}");

    assertThat(all.tried())
        .isEqualTo("337 runs: all 5 single cuts, all 10 pairs, 5 read sizes, 316 random splits");
    assertThat(all.detail()).isEmpty();
    assertThat(some.passed()).isTrue();
    assertThat(some.detail()).contains("too long to cut at every byte", "100 of 5,000 single cuts");
  }

  /** Answers each line with a word, and says more after a read that ended inside a line. */
  private static Conversations answering(Supplier<String> word, String more) {
    return Conversations.with(
            () -> {
              AtomicBoolean wasCut = new AtomicBoolean();
              return onRead(
                  (context, read) -> {
                    if (read.getByte(read.writerIndex() - 1) == '\n') {
                      String answer = "ok\n" + word.get() + "\n" + (wasCut.get() ? more : "");
                      context.writeAndFlush(Unpooled.copiedBuffer(answer, UTF_8));
                    }
                    wasCut.set(true);
                    read.release();
                  });
            })
        .atEveryCut();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ada > hello|ada < ok", "ada > hello|ada <raw ok"})
  void outputAfterTheLastExpectationIsComparedWithTheWholeRuns(String script) {
    Random random = new Random(1);
    Supplier<String> token = () -> "token " + (100_000 + random.nextInt(900_000));

    assertThat(failure(answering(() -> "done", "oops\n"), script))
        .contains(
            "What ada got depends on how the input is split", "oops", "cut after byte 1 of 6");
    assertThat(failure(answering(token, "o"), script)).contains("depends on how");
    passes(answering(() -> "done", "oops\n").comparingOnlySteps(), script);
  }

  @Test
  void outputThatDiffersFromRunToRunIsNoFaultOfTheCuts() {
    Random random = new Random(1);
    AtomicInteger runs = new AtomicInteger();
    List<Supplier<String>> words =
        List.of(
            () -> Integer.toHexString(random.nextInt()),
            () -> "id " + runs.incrementAndGet(),
            () -> random.nextInt(3) == 0 ? "took 9" : "took 10",
            () -> "backend " + runs.incrementAndGet() % 2,
            () -> "second " + runs.incrementAndGet() / 50,
            () -> "tip\n".repeat(random.nextInt(3)));

    words.forEach(word -> passes(answering(word, ""), "ada > hello|ada < ok"));
  }

  @Test
  void aServerThatKeepsSomethingFromRunToRunIsToldSo() {
    AtomicInteger runs = new AtomicInteger();

    assertThat(
            failure(answering(() -> "" + runs.incrementAndGet(), ""), "ada > hi|ada < ok|ada < 1"))
        .contains("run again with nothing cut");
  }
}
