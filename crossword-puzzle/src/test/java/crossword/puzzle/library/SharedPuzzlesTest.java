package crossword.puzzle.library;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Shared;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Puzzle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Acceptance: outside puzzle files against their expected results. */
class SharedPuzzlesTest {
  @Test
  void classicFilesGetTheirVerdicts() throws Exception {
    for (List<String> expected : Shared.table("puzzles/classic/expected.tsv")) {
      byte[] file = Files.readAllBytes(Shared.path("puzzles/classic/" + expected.get(0)));
      if (expected.get(2).equals("yes")) {
        Puzzle puzzle = Boards.load(file).puzzle();
        assertThat(puzzle.entries()).as(expected.get(0)).hasSize(Integer.parseInt(expected.get(5)));
        assertThat(Boards.faults(puzzle)).as(expected.get(0)).isEmpty();
      } else {
        assertThat(Boards.refusal(file).get(0))
            .as(expected.get(0))
            .startsWith(expected.get(3) + ": ");
      }
    }
  }

  @Test
  void numberedFilesGetALegalBoard() throws Exception {
    for (Path file : Shared.files("puzzles/numbered", ".csv")) {
      assertThat(Boards.faults(Boards.load(Files.readAllBytes(file)).puzzle()))
          .as(file.toString())
          .isEmpty();
    }
  }

  @Test
  void publishedGridsComeBackExactly() throws Exception {
    for (Path file : Shared.files("puzzles/published", ".csv")) {
      assertThat(Boards.picture(Boards.load(Files.readAllBytes(file)).puzzle()))
          .isEqualTo(Files.readString(Path.of(file.toString().replace(".csv", ".grid"))));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"saved", "misread"})
  void savedListsGetTheirResultOrTheRefusalThatIsAllowed(String folder) throws Exception {
    for (List<String> expected : Shared.table("puzzles/" + folder + "/expected.tsv")) {
      byte[] file = Files.readAllBytes(Shared.path("puzzles/" + folder + "/" + expected.get(0)));
      List<String> answers = List.of(expected.get(1).split(" "));
      String allowed = expected.size() > 3 ? expected.get(3) : "";
      try {
        assertThat(Boards.pairs(Boards.load(file)))
            .as(expected.get(0))
            .containsOnlyKeys(answers)
            .containsEntry(answers.get(0), expected.get(2));
      } catch (BadPuzzleException refused) {
        if (!allowed.equals("warning:" + refused.faults().get(0).line())) {
          assertThat(allowed)
              .as(expected.get(0) + ": " + refused.getMessage())
              .startsWith("refusal:");
          assertThat(refused)
              .as(expected.get(0))
              .hasMessageContaining(allowed.substring("refusal:".length()));
        }
      }
    }
  }
}
