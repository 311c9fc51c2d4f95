package crossword.puzzle.format;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.Advice;
import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Language;
import crossword.puzzle.Remark;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberedTableTest {
  private static final String CLEAN =
      "ACROSS,,\n1,cat,\"It purrs, often\"\nDOWN,,\n1,cow,It moos\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ACROSS\n1|cat|It purrs, often\nDOWN\n1|cow|It moos",
        "\uFEFFACROSS,,\r\n1,cat,\"It purrs, often\"\r\nDOWN,,\r\n1,cow,It moos\r\n",
        "Across;;\r1;CAT;It purrs, often\rdown:;;\r1;Cow;It moos",
        "\n,,\nACROSS  \n\n 1 , cat , \"It purrs, often\" ,,\n,,\nDOWN,,\n1,cow,It moos,\n,,\n",
        "sep=;\nACROSS\n1;cat;It purrs, often\nDOWN\n1;cow;It moos",
        "\tACROSS\n\t1.0\tcat\tIt purrs, often\n\tDOWN\n\t1.\tcow\tIt moos",
        "DOWN,,\n1,cow,It moos\nACROSS,,\n1,cat,\"It purrs, often\"\n"
      })
  void aFileAsPeopleSaveItIsTheSamePuzzle(String file) throws Exception {
    LoadedPuzzle loaded = Boards.load(file);

    assertThat(loaded.puzzle().entries()).isEqualTo(Boards.load(CLEAN).puzzle().entries());
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void aQuestionMayHaveAnyText() throws Exception {
    LoadedPuzzle loaded =
        Boards.load(
            "Pets, week 3\nACROSS,,\n1,cat,Costs 1,000, or less\nDOWN,,\n1,cow,\"Moo\" it says\n");

    assertThat(loaded.puzzle().entries())
        .extracting(Entry::question)
        .containsExactly("Costs 1,000, or less", "\"Moo\" it says");
    assertThat(loaded.puzzle().heading().title()).isEqualTo("Pets, week 3");
    assertThat(loaded.warnings()).extracting(Remark::line).containsExactly(1, 5);
  }

  @Test
  void aQuoteThatIsNeverClosedSwallowsNoRow() throws Exception {
    assertThat(Boards.load("ACROSS\n1,cat,\"It purrs\nDOWN\n1,cow,It moos\n").puzzle().entries())
        .hasSize(2);
  }

  @Test
  void everyFaultIsReportedWithItsLine() {
    assertThat(
            Boards.refusal(
                """
        ACROSS,,
        1,cat,It purrs
        2,sea lion,It barks
        x,dog,It barks too
        3,,No answer
        4,hen,
        1,cod,A fish
        DOWN,,
        1,bee,It buzzes
        ACROSS,,
        """))
        .map(fault -> fault.replaceFirst(" Use --leave-out .*", ""))
        .startsWith(
            "3: \"sea lion\" has a space. Write it as \"sealion\".",
            "4: Expected a whole number, an answer and a question, separated by commas, but found \"x, dog, It barks too\".",
            "5: The answer is empty.",
            "6: The question for \"hen\" is empty.",
            "7: 1 across is already on line 2. Give this answer another number.",
            "9: 1 down \"bee\" and 1 across \"cat\" (line 2) must start with the same letter.",
            "10: ACROSS may appear only once, and is already on line 1.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "ACROS/1,cat,Purrs/DOWN/1,cow,Moos > 1: Expected a line with only ACROSS",
        "ACROSS/1,cat,Purrs/DWON/1,cow,Moos > 3: Expected a line with only DOWN",
        "1,cat,Purrs/2,cow,Moos > 1: Expected a line with only ACROSS",
        "ACROSS/1,cat,Purrs > 2: The file has no line with only DOWN",
        "ACROSS,x,/1,cat,Purrs/DOWN/1,cow,Moos > 1: ACROSS must be alone",
        "ACROSS/DOWN/1,cow,Moos > 1: ACROSS needs at least one answer",
        "/ > 1: The file is empty"
      })
  void aMissingOrMistypedHeaderIsAnErrorAndNeverAWordList(String file, String fault) {
    assertThat(Boards.refusal(file.replace('/', '\n')).get(0)).startsWith(fault);
  }

  @Test
  void anotherEncodingIsReadOrCanBeNamed() throws Exception {
    String file =
        "ACROSS\n1|cat|It’s the one that purrs in the house\nDOWN\n1|cow|It’s the one that stands in the field\n";

    LoadedPuzzle windows = Boards.load(file.getBytes("windows-1252"));
    LoadedPuzzle chinese =
        new PuzzleLoader(
                new ReadOptions(
                    Charset.forName("GBK"), Language.NONE, false, ListChoices.NONE, Advice.FLAGS),
                1)
            .load(file.getBytes("GBK"));

    assertThat(List.of(windows, chinese, Boards.load(file.getBytes(StandardCharsets.UTF_16))))
        .allSatisfy(
            loaded ->
                assertThat(loaded.puzzle().entries())
                    .isEqualTo(Boards.load(file).puzzle().entries()));
  }
}
