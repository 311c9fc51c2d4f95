package crossword.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The homework's marking.js is held to the same cases. */
class MarkingCasesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "marking.tsv", delimiter = '\t', numLinesToSkip = 1, nullValues = "-")
  void eachGuessGetsItsVerdict(
      String tag, String accents, String written, String guess, String verdict) {
    Language language = Language.of(tag).with(Accents.parse(accents));
    Answer answer = Answer.of(written, language);

    assertThat(
            language.accepts(guess, answer)
                ? "right"
                : NearMiss.of(guess, answer, language).map(NearMiss::toString).orElse("wrong"))
        .isEqualTo(verdict);
  }
}
