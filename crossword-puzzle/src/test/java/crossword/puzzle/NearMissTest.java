package crossword.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearMissTest {
  @ParameterizedTest
  @CsvSource({
    "árbol, arbol, accent",
    "año, ANO, accent",
    "árbol, árbel, one_letter",
    "árbol, arbo, one_letter",
    "árbol, árboll, one_letter",
    "New York, newyerk, one_letter",
    "letter, leter, one_letter",
    "árbol, zzz, length",
    "árbol, zzzzz,",
    "árbol, ábrol,",
    "a, b,",
    "árbol, '', length"
  })
  void aWrongGuessIsToldHowNearItWas(String answer, String guess, String near) {
    assertThat(
            NearMiss.of(guess, Answer.of(answer, Language.NONE), Language.NONE)
                .map(NearMiss::toString))
        .isEqualTo(Optional.ofNullable(near));
  }
}
