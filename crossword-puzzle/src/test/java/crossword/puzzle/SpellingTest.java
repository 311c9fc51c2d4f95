package crossword.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "ja,, がっこう, がっこう, true",
    "ja,, がっこう, かっこう, false",
    "ja,, パン, バン, false",
    "ja,, パン, ぱん, true",
    "ja,, パン, ﾊﾟﾝ, true",
    "vi,, má, ma, false",
    "vi,, má, mà, false",
    "vi,, má, MÁ, true",
    "vi,, hòa, hoà, true",
    "vi,, cậu, cạu, false",
    "th,, ข้าว, ขาว, false",
    "th,, น้ำ, น้ำ, true",
    "de,, Bär, Bar, false",
    "de,, Bär, Baer, true",
    "de,, Café, cafe, true",
    "de,, Straße, strasse, true",
    "de, required, Bär, Baer, true",
    "de, required, Café, cafe, false",
    "de, forgiven, Bär, Bar, true",
    "de, forgiven, Bär, Baer, true",
    ",, cœur, coeur, true",
    ",, coeur, cœur, true",
    ",, Bär, Bar, false",
    ",, café, cafe, false",
    "da,, æble, aeble, false",
    ",, οδός, ΟΔΟΣ, true",
    ",, ΟΔΟΣ, οδός, true",
    ",, οδός, οδος, false",
    ",, οδός, όδος, false",
    "el,, οδός, οδος, true",
    "el, required, οδός, οδος, false",
    "el, required, οδός, ΟΔΟΣ, true",
    "el, required, οδός, οδός, true",
    "es,, café, cafe, true",
    "es,, año, ano, false",
    "es, required, café, cafe, false",
    "es, forgiven, año, ano, true",
    ", forgiven, żółw, zolw, true",
    ", forgiven, má, mo, false",
    "vi, forgiven, má, ma, true",
    "tr, required, ılık, ilik, false",
    "tr, required, ilik, İLİK, true",
    ",, H₂O, h2o, true"
  })
  void aGuessIsMarkedByItsSpelling(
      String tag, String accents, String written, String guess, boolean right) {
    Language language = Language.of(tag).with(Accents.parse(accents));

    assertThat(language.accepts(guess, Answer.of(written, language))).isEqualTo(right);
  }
}
