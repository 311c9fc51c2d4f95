package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.library.PuzzleLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The largest files that are allowed, full of things that are not a puzzle. */
class HugeFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|a,|too many for a puzzle",
        "''|,|The file is empty",
        "''|',,\n'|The file is empty",
        "'cat,Q\n'|'\"\n\",a,a,'|too many for a puzzle",
        "'cat,Q\ncow,Q\n'|a|not an answer with a question",
        "'{\"kind\":['|{},|too many values",
        "'{\"title\":\"'|<b>|too many values"
      })
  void itIsRefusedByALimitAndNotByTheMemory(String start, String repeated, String reason) {
    String file = start + repeated.repeat((Formats.MAX_FILE_BYTES - 100) / repeated.length());

    assertThat(Boards.refusal(file)).singleElement().asString().contains(reason);
  }

  @Test
  void emptyRowsAndColumnsAroundAListDoNotCount() throws BadPuzzleException {
    String padding = ",".repeat(16_000) + "\r\n";

    assertThat(
            Boards.load("cat,It purrs" + padding + "toad,It croaks" + padding.repeat(400))
                .puzzle()
                .entries())
        .hasSize(2);
  }

  @Test
  void aFaultWhileLoadingRefusesOnlyTheFile() {
    PuzzleLoader loader =
        new PuzzleLoader(
            ReadOptions.DEFAULT,
            1,
            1,
            share -> {
              throw new IllegalStateException("a bug");
            });

    assertThatThrownBy(() -> loader.load("cat,Q\ntoad,Q".getBytes(UTF_8)))
        .isInstanceOf(BadPuzzleException.class)
        .hasMessageContaining("a bug");
  }

  @Test
  void aRefusalListsTwentyFaultsAndCountsTheRest() {
    assertThat(Boards.refusal("answer,question\n" + "?,Q\n".repeat(500)))
        .hasSize(22)
        .element(20)
        .asString()
        .contains("There are 480 more faults.");
  }
}
