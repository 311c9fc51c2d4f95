package crossword.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.protocol.FrameJson;
import crossword.protocol.wire.SharedFrame;
import crossword.puzzle.Answer;
import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Markings;
import crossword.puzzle.Puzzle;
import crossword.server.game.Move;
import crossword.server.game.Progress;
import crossword.server.game.Verdict;
import io.netty.buffer.ByteBuf;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameFramesTest {
  private static final Puzzle PETS = Boards.drawn("CAT.\nO.OX\nWAY.");

  /** Text that JSON escapes, that takes several bytes, or that looks like a part of a BOARD. */
  private static final List<String> AWKWARD =
      List.of("A", "Ä", "ש", "猫", "𠮷", "HEART", "\"", "\\", "\n", "}],", "\"cells\":[[\"X\"]]");

  @Test
  void theBoardThatIsCopiedIsTheBoardThatJacksonWouldWrite() throws Exception {
    ObjectMapper json = new ObjectMapper();
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      Progress progress = Progress.start(awkwardPuzzle(random));
      for (Progress step : playedOut(progress, random)) {
        assertThat(json.readTree(read(GameFrames.sharedBoard(step))))
            .as("seed %d", seed)
            .isEqualTo(json.readTree(FrameJson.write(GameFrames.board(step))));
      }
    }
  }

  @Test
  void everyChannelGetsTheWholeBoardAndNoHiddenLetter() {
    SharedFrame board = GameFrames.sharedBoard(Progress.start(PETS));

    assertThat(read(board))
        .contains("[[\"\",\"\",\"\",null],[\"\",null,\"\",\"\"],[\"\",\"\",\"\",null]]")
        .isEqualTo(read(board));
  }

  private static String read(SharedFrame frame) {
    ByteBuf bytes = frame.json(FrameJson::write);
    String text = bytes.readCharSequence(bytes.readableBytes(), UTF_8).toString();
    bytes.release();
    return text;
  }

  private static List<Progress> playedOut(Progress start, Random random) {
    return Stream.iterate(
            start, step -> step != null, step -> step.isComplete() ? null : next(step, random))
        .toList();
  }

  private static Progress next(Progress progress, Random random) {
    List<Label> open =
        progress.puzzle().entries().stream()
            .map(Entry::label)
            .filter(label -> progress.refusal(label).isEmpty())
            .toList();
    Label label = pick(open, random);
    Verdict verdict = random.nextBoolean() ? Verdict.CORRECT : progress.judge(new Move.Hint(label));
    return progress.after(pick(List.of(1, 12, (int) Short.MAX_VALUE), random), label, verdict);
  }

  private static Puzzle awkwardPuzzle(Random random) {
    List<String> letters = Stream.generate(() -> pick(AWKWARD, random)).limit(12).toList();
    List<Entry> entries =
        PETS.entries().stream()
            .map(
                entry -> {
                  List<String> squares =
                      Stream.iterate(0, i -> i < entry.length(), i -> i + 1)
                          .map(i -> letters.get(PETS.square(entry, i)))
                          .toList();
                  return new Entry(
                      entry.label(),
                      entry.row(),
                      entry.column(),
                      new Answer(squares, null, List.of("O", "OH")),
                      pick(AWKWARD, random));
                })
            .toList();
    return new Puzzle(
        new Heading(pick(AWKWARD, random), null, pick(AWKWARD, random)),
        Language.NONE,
        PETS.width(),
        PETS.height(),
        entries,
        new Markings(Set.of(random.nextInt(3)), Set.of(8 + random.nextInt(3))));
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
