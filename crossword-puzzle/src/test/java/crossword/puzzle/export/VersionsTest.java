package crossword.puzzle.export;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VersionsTest {

  @Test
  void aReferenceInVersionBIsToTheSameWord() throws Exception {
    Puzzle a =
        Boards.load(
                "ACROSS\n7,cat,It chases 9-Across and 7 down\n9,wasp,See 7 across\nDOWN\n7,cow,Count 50 down")
            .puzzle();

    Puzzle b = Versions.of(a, 2).get(1);

    Map<String, Entry> entries =
        b.entries().stream().collect(toMap(entry -> entry.answer().text(), entry -> entry));
    assertThat(entries.get("CAT").question())
        .isEqualTo(
            "It chases " + entries.get("WASP").label() + " and " + entries.get("COW").label());
    assertThat(entries.get("WASP").question())
        .isEqualTo("See " + entries.get("CAT").label())
        .doesNotContain("7");
    assertThat(entries.get("COW").question()).isEqualTo("Count 50 down");
  }
}
