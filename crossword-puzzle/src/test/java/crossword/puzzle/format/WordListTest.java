package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.BoardFrame;
import crossword.puzzle.export.CsvExport;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.export.Worksheet;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {
  private static final String CLEAN =
      "cat,It purrs\ntoady,\"It croaks, loudly\"\nNew York,A city\n";

  private static byte[] workbook(String... cells) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (org.dhatim.fastexcel.Workbook book =
        new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
      book.newWorksheet("Empty");
      org.dhatim.fastexcel.Worksheet sheet = book.newWorksheet("Words");
      IntStream.range(0, cells.length).forEach(i -> sheet.value(2 + i / 2, 1 + i % 2, cells[i]));
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Answer;Question\ncat;It purrs\ntoady;It croaks, loudly\nNew York;A city",
        "Clue\tWord\nIt purrs\tcat\n\nIt croaks, loudly\ttoady\nA city\tNew York",
        "Week 3\n\ncat,It purrs,,\ntoady,It croaks, loudly\nNew York,A city",
        "question,answer\nIt purrs,cat\nIt croaks, loudly,toady\nA city,New York"
      })
  void aListAsPeopleSaveItIsTheSamePuzzle(String file) throws Exception {
    assertThat(Boards.load(file).puzzle().entries())
        .isEqualTo(Boards.load(CLEAN).puzzle().entries());
  }

  @Test
  void aWorkbookIsTheSamePuzzleUnlessItUnpacksTooLarge() throws Exception {
    assertThat(
            Boards.load(
                    workbook("cat", "It purrs", "toady", "It croaks, loudly", "New York", "A city"))
                .puzzle()
                .entries())
        .isEqualTo(Boards.load(CLEAN).puzzle().entries());
    assertThat(Boards.refusal(workbook("cat", "x".repeat(33 << 20))))
        .containsExactly("0: A workbook may unpack to 32 MiB at most. Save its list as CSV.");
  }

  @Test
  void theLimitsAreNamed() {
    assertThat(Boards.refusal("a".repeat(65) + ",Q").get(0)).contains("64 at most");
    assertThat(Boards.refusal("a".repeat(5_000) + ",Q").get(0)).contains("far too long");
    assertThat(Boards.refusal("abc,Q\n".repeat(1_001)).get(0))
        .startsWith("1001: A puzzle may have 1000 entries");
    assertThat(Boards.refusal("cat," + "q".repeat(1 << 20)).get(0)).contains("1 MiB");
    assertThat(Boards.refusal(new byte[(8 << 20) + 1]).get(0)).contains("8 MiB");
  }

  @Test
  void noSeedMakesAFalseWordAndTheSameSeedMakesTheSameBoard() throws Exception {
    byte[] cities = "ARIZONA,Q\nNEWYORK,Q\nATHENS,Q\nPARIS,Q\nAGRA,Q\n".getBytes(UTF_8);
    for (int seed = 0; seed < 25; seed++) {
      assertThat(Boards.faults(new PuzzleLoader(ReadOptions.DEFAULT, seed).load(cities).puzzle()))
          .isEmpty();
    }
    ForkJoinPool oneCore = new ForkJoinPool(1);
    assertThat(oneCore.submit(() -> Boards.load(cities)).get().puzzle().entries())
        .isEqualTo(Boards.load(cities).puzzle().entries());
    oneCore.shutdown();
  }

  @Test
  void aLongListIsPlacedWholeAndLegally() throws Exception {
    Random random = new Random(5);
    Puzzle puzzle =
        Boards.load(
                Stream.generate(
                        () ->
                            random
                                    .ints(2 + random.nextInt(11), 'a', 'p')
                                    .mapToObj(Character::toString)
                                    .collect(joining())
                                + ",Q\n")
                    .limit(90)
                    .collect(joining()))
            .puzzle();

    assertThat(puzzle.entries()).hasSize(90);
    assertThat(Boards.faults(puzzle)).isEmpty();
  }

  @Test
  void theOnlyBridgeIsUsedAndAWordThatCannotCrossIsNamed() throws Exception {
    assertThat(Boards.load("AAAAAB,Q\nCCCCCD,Q\nBED,Q\n").puzzle().entries()).hasSize(3);
    assertThat(Boards.refusal("CAT,Q\nDOG,Q\n"))
        .singleElement()
        .asString()
        .startsWith("2: No board was found: \"DOG\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "New York||7|3,4|newyork|newyor",
        "T-shirt||6|1-5|t shirt|shirt",
        "AÑO|es|3||año|ano",
        "CAFÉ|es|4||cafe|cafa",
        "CAFÉ||4||café|cafe",
        "кошка||5||КоШкА|кошко",
        "क्षति||2||क्षति|क्षत",
        "e\u0301||1||É|e",
        "straße||7||STRAẞE|strase",
        "istanbul|tr|8||İSTANBUL|ıstanbul"
      })
  void aSquareIsAGraphemeAndTheLanguageDecidesAccents(
      String written, String tag, int squares, String pattern, String right, String wrong) {
    Language language = Language.of(tag);
    Answer answer = Answer.of(written, language);

    assertThat(answer.length()).isEqualTo(squares);
    assertThat(answer.pattern()).isEqualTo(pattern);
    assertThat(
            List.of(
                language.matches(written, answer.text()),
                language.matches(right, answer.text()),
                language.matches(wrong, answer.text())))
        .containsExactly(true, true, false);
  }

  @Test
  void exportsReadBackAndKeepTextAsText() throws Exception {
    Puzzle puzzle = Boards.load("cat,x < 3 & <b>y</b>\ntoady,=1+1\nNew York,Café\n").puzzle();
    String csv = CsvExport.text(puzzle);

    assertThat(Boards.load(IpuzExport.json(puzzle)).puzzle().entries()).isEqualTo(puzzle.entries());
    assertThat(Boards.load(csv).puzzle().entries())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("row", "column")
        .isEqualTo(puzzle.entries());
    assertThat(csv).contains(",'=1+1");
    assertThat(Worksheet.PLAIN.html(puzzle))
        .contains("x &lt; 3 &amp; &lt;b&gt;y&lt;/b&gt; (3)", "Café (3,4)");
  }

  @Test
  void decomposedAccentsAndUnbreakableSpacesMakeNoDifference() throws Exception {
    assertThat(Boards.load("cafe\u0301,Un\u00A0the\u0301").puzzle().entries())
        .isEqualTo(Boards.load("café,Un thé").puzzle().entries());
  }

  @Test
  void listMarksAreLeftOut() throws Exception {
    LoadedPuzzle marked = Boards.load("1. cat,It purrs\n2) cow,It moos\n");

    assertThat(marked.puzzle().entries())
        .extracting(entry -> entry.answer().text())
        .containsExactlyInAnyOrder("CAT", "COW");
  }

  @Test
  void aHebrewBoardIsMirroredOnTheWorksheetAndKeepsItsCells() throws Exception {
    Puzzle puzzle = Boards.load("שלום,Peace").puzzle();
    Puzzle across =
        new Puzzle(
            Heading.NONE,
            Language.NONE,
            4,
            1,
            List.of(
                new Entry(
                    new Label(1, Direction.ACROSS),
                    0,
                    0,
                    puzzle.entries().get(0).answer(),
                    "Peace")));

    assertThat(BoardFrame.withAnswers(across).rtl()).isTrue();
    assertThat(BoardFrame.withAnswers(across).cells().get(0)).containsExactly("ש", "ל", "ו", "ם");
    assertThat(Worksheet.PLAIN.html(across)).containsPattern("translate\\(120 0\\).*>1</text>.*ש");
    assertThat(BoardFrame.empty(Boards.load("peace,שלום").puzzle()).rtl()).isNull();
  }
}
