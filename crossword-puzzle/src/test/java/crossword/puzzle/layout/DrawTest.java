package crossword.puzzle.layout;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.library.LoadedPuzzle;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawTest {
  private static String list(int rows, int length, char first, int letters) {
    Random random = new Random(rows);
    return IntStream.range(0, rows)
        .mapToObj(
            row ->
                random
                        .ints(length, first, first + letters)
                        .mapToObj(Character::toString)
                        .collect(joining())
                    + ",Q"
                    + row
                    + "\n")
        .collect(joining());
  }

  private static Puzzle pick(String list, int count, long seed) throws BadPuzzleException {
    return Boards.load(list, ListChoices.NONE.withPick(count), seed).puzzle();
  }

  @Test
  void theSeedDrawsDifferentAnswersFromTheLongestList() throws Exception {
    String list = list(50_000, 3, 'a', 26);
    Puzzle puzzle = pick(list, 15, 1);

    assertThat(puzzle.entries())
        .extracting(entry -> entry.answer().text())
        .hasSize(15)
        .doesNotHaveDuplicates();
    assertThat(Boards.faults(puzzle)).isEmpty();
    assertThatThrownBy(() -> pick(list + "one,More\n", 15, 1))
        .hasMessageContaining("50000 rows at most");
  }

  @Test
  void theSameSeedDrawsTheSameAnswersAndAnotherOthers() throws Exception {
    String list = list(1_200, 6, 'a', 26);

    assertThat(pick(list, 8, 1).entries())
        .isEqualTo(pick(list, 8, 1).entries())
        .doesNotContainAnyElementsOf(pick(list, 8, 2).entries());
    assertThat(Boards.refusal(list).get(0)).contains("--pick");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void answersThatSeldomShareALetterAreDrawnSoThatTheyCross(int seed) throws Exception {
    List<Clue> clues =
        list(2_000, 2 + seed % 3, '一', 1_500)
            .lines()
            .map(line -> line.split(",", -1)[0])
            .map(word -> new Clue(1, null, word, Answer.of(word, Language.NONE), "Q"))
            .toList();
    Draw draw = Draw.of(20, clues, seed);

    assertThat(draw.sketched.complete()).isTrue();
    assertThat(
            Boards.faults(
                Numbering.toPuzzle(draw.clues, draw.sketched, Heading.NONE, Language.NONE)))
        .isEmpty();
  }

  @Test
  void aBadRowOrAnUndrawnOneCostsALongListNothing() throws Exception {
    LoadedPuzzle loaded =
        Boards.load(list(40, 5, 'a', 8) + "hen,\nx / z,Undrawn\n", ListChoices.NONE.withPick(5), 1);

    assertThat(loaded.warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.in("")).startsWith(":41: Left out this row."));
  }

  @Test
  void aShortListIsPlayedWholeButWithoutItsRepeats() throws Exception {
    LoadedPuzzle loaded = Boards.load("cat,Q\ncow,Q\nCat,Again\n", ListChoices.NONE.withPick(5), 1);

    assertThat(loaded.puzzle().entries()).hasSize(2);
    assertThat(loaded.warnings()).singleElement().asString().contains("only 2 different answers");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat,Q\ntoad,Q\nelk,Q\neel,Q\npuffin,Q\nx,Q\n",
        "ab,Q\nac,Q\nad,Q\nae,Q\naf,Q\nag,Q\n",
        "ACROSS\n1,cat,Q\n2,elk,Q\n3,fox,Q\nDOWN\n1,cub,Q\n2,eel,Q\n4,pig,Q\n"
      })
  void apartLetsStraysStandWithoutTouching(String list) throws Exception {
    LoadedPuzzle loaded = Boards.load(list, ListChoices.NONE.withApart(true), 1);

    assertThat(Boards.refusal(list).get(0)).contains("--apart");
    assertThat(loaded.puzzle().entries()).hasSize(6);
    assertThat(Boards.faults(loaded.puzzle())).singleElement().asString().contains("connected");
    assertThat(loaded.warnings())
        .isNotEmpty()
        .allMatch(warning -> warning.message().contains("stands apart"));
  }

  @Test
  void apartChangesNoBoardThatHasNoStray() throws Exception {
    String list = list(12, 6, 'a', 10);

    assertThat(Boards.load(list, ListChoices.NONE.withApart(true), 1).puzzle().entries())
        .isEqualTo(Boards.load(list).puzzle().entries());
  }
}
