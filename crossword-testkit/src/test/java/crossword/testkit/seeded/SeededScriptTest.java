package crossword.testkit.seeded;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.script.language.Script;
import crossword.testkit.ScriptResult;
import crossword.testkit.ScriptRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeededScriptTest {
  @TempDir Path folder;

  private void passesOnOurServer(SeededScript script, long seed) throws Exception {
    String text =
        script
            .text()
            .replaceAll("(?m)^host .*", "")
            .replaceFirst("(?m)^puzzle .*", "puzzle puzzle.csv");
    Files.writeString(folder.resolve("puzzle.csv"), script.puzzle().orElseThrow());
    ScriptResult result =
        ScriptRunner.embedded().run(Files.writeString(folder.resolve("a.script"), text));
    assertThat(result.status())
        .as("seed " + seed + ": " + result.detail())
        .isEqualTo(ScriptResult.Status.PASSED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "any-echo",
        "any-cut",
        "any-burst",
        "any-letter",
        "at-the-limit",
        "a-crowd",
        "rude-endings",
        "any-length",
        "any-junk",
        "any-lobby",
        "any-guess",
        "any-game",
        "long-life"
      })
  void whatAGeneratedScriptExpectsIsWhatTheRealServerDoes(String name) throws Exception {
    for (long seed = 0; seed < Long.getLong("seeds", 2); seed++) {
      passesOnOurServer(SeededScript.generated(name, seed), seed);
    }
  }

  @Test
  void soIsWhatAVariedScriptExpects() throws Exception {
    long seed = 1;
    for (Path file : Script.filesIn(Path.of("scripts"))) {
      String text = Files.readString(file);
      for (int i = 0;
          text.matches("(?s).*\npuzzle (../core/)?pets.csv\n(?!option|game).*")
              && i < Long.getLong("seeds", 2)
              && (file.startsWith("scripts/core") || text.contains("# vary"));
          i++) {
        passesOnOurServer(SeededScript.varied("", text, ++seed).withOtherPets(seed), seed);
      }
    }
    assertThat(seed).isGreaterThan(40);
  }

  @Test
  void aSeedAlwaysGivesTheSameScriptAndAnotherSeedAnother() {
    assertThat(SeededScript.generated("any-game", 7))
        .isEqualTo(SeededScript.generated("any-game", 7))
        .isNotEqualTo(SeededScript.generated("any-game", 8));
  }

  @Test
  void onlyTheListedWordsVaryAndTheyKeepTheirShape() {
    String script =
        "# vary: Ada 10=20-30\nada part 10 Ada, Adam, Ada 100\n# in the course: host sees it idle";

    assertThat(SeededScript.varied("a", script, 5).text())
        .matches(
            "# vary: Ada 10=20-30\nada part [23]\\d (?!Ada)([A-Z][a-z]{2}), Adam, \\1 100\nhost sees it idle");
    assertThat(SeededScript.varied("a", script, 0).text()).contains("ada part 10 Ada,");
  }
}
