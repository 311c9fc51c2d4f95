package crossword.script;

import static crossword.script.Scripts.run;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.script.report.Screenful;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenfulTest {
  private static List<String> failure(String script) {
    return Screenful.of(run(Conversations.with(Scripts::echo), script).outcome());
  }

  @Test
  void aLongFailureFitsAndKeepsItsMarkUnderTheWrongByte() {
    List<String> lines =
        failure(
            "ada 30 times > ${x*9000}|ada > ${a*58}b${a*500}|ada 30 times < ${x*9000}|ada < ${a*559}");

    assertThat(lines).hasSizeLessThanOrEqualTo(17).allMatch(line -> line.length() <= 80);
    assertThat(lines.get(2).charAt(lines.get(3).indexOf('^'))).isEqualTo('b');
  }

  @Test
  void lettersAreShownAsLettersAndTheMarkAllowsForWideOnes() {
    assertThat(failure("ada > €猫🐈a|ada < €猫🐈b"))
        .containsSequence("expected: €猫🐈b", "  actual: €猫🐈a", " ".repeat(15) + "^");
  }
}
