package crossword.puzzle.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Clue;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.PuzzleLoader;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ListLayoutTest {
  private static String randomList(int words, int length, int firstLetter, int alphabet) {
    Random random = new Random(1);
    StringBuilder list = new StringBuilder();
    for (int word = 0; word < words; word++) {
      random.ints(length, firstLetter, firstLetter + alphabet).forEach(list::appendCodePoint);
      list.append(",Q\n");
    }
    return list.toString();
  }

  private static Puzzle load(String list, int effort) throws BadPuzzleException {
    return new PuzzleLoader(ReadOptions.DEFAULT, 1, effort, share -> {})
        .load(list.getBytes(UTF_8))
        .puzzle();
  }

  /** People's scripts name a board's numbers. A faster search must still find this very board. */
  @Test
  void aListKeepsItsBoard() throws BadPuzzleException {
    assertThat(
            Boards.picture(
                    load(
                        "planet,Q\ncomet,Q\norbit,Q\ngalaxy,Q\nmeteor,Q\nnebula,Q\nrocket,Q\nsaturn,Q\n",
                        1))
                .lines())
        .containsExactly(
            "....M...",
            "ROCKET..",
            "..O.T..P",
            "..M.E..L",
            "..E.O..A",
            "SATURN.N",
            ".....E.E",
            "...ORBIT",
            ".....U..",
            ".....L..",
            "..GALAXY");
  }

  @Test
  void moreEffortGivesALegalBoardThatIsTheSameEachTime() throws BadPuzzleException {
    String list = randomList(12, 6, 'a', 12);

    Puzzle puzzle = load(list, 2);

    assertThat(Boards.faults(puzzle)).isEmpty();
    assertThat(Boards.picture(puzzle))
        .isEqualTo(Boards.picture(load(list, 2)))
        .isNotEqualTo(Boards.picture(load(list, 1)));
  }

  @Test
  void lettersThatShareTheirBitsNeverCrossEachOther() throws BadPuzzleException {
    assertThat(Boards.faults(load(randomList(60, 14, 0x4E00, 200), 1))).isEmpty();
  }

  @Test
  void theLimitOnWorkEndsASearchWhoseStepsWouldNever() {
    List<Clue> clues =
        randomList(100, 64, 'a', 26)
            .lines()
            .map(line -> line.substring(0, 64))
            .map(word -> new Clue(1, null, word, Answer.of(word, Language.NONE), "Q"))
            .toList();

    Placement placement =
        new Annealing(new Words(clues), Tuning.STANDARD, Integer.MAX_VALUE, 50_000_000)
            .run(1, share -> {});

    assertThat(placement.complete()).isTrue();
  }
}
