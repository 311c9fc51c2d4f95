package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists as teachers have them. In the examples, ¶ ends a line and → is a tab. */
class SavedListTest {
  private static String text(String example) {
    return example.replace('¶', '\n').replace('→', '\t');
  }

  private static Map<String, String> pairs(String example) throws BadPuzzleException {
    return Boards.pairs(text(example).getBytes(UTF_8));
  }

  private static List<String> warnings(String example) throws BadPuzzleException {
    return Boards.load(text(example), ListChoices.NONE.withApart(true), 1).warnings().stream()
        .filter(warning -> !warning.message().contains("stands apart"))
        .map(warning -> warning.line() + ": " + warning.message())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\t", ";", "|", "---", " --- ", " - ", " – ", "—", ": ", ":", " : ", "=", " = ", " -> ",
        "    ", "：", ",\t"
      })
  void aSeparatorBeforeTheCommasDividesTheRows(String separator) throws Exception {
    String file =
        "baker¦Makes bread, cakes¶tailor¦Cuts, sews¶sea captain¦Steers, mostly¶"
            .replace("¦", separator);

    assertThat(pairs(file))
        .isEqualTo(
            Map.of(
                "BAKER",
                "Makes bread, cakes",
                "TAILOR",
                "Cuts, sews",
                "SEACAPTAIN",
                "Steers, mostly"));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ", ", ",  ", "/", " / ", " ", "，"})
  void theLaterSeparatorsDivideRowsThatHaveNoOther(String separator) throws Exception {
    assertThat(pairs("baker¦Makes bread¶tailor¦Sews a suit¶pilot¦Flies".replace("¦", separator)))
        .isEqualTo(Map.of("BAKER", "Makes bread", "TAILOR", "Sews a suit", "PILOT", "Flies"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bread; cakes",
        "Bread;cakes too",
        "Hint: bread",
        "Bread - cakes",
        "2 + 2 = 4",
        "a | b c",
        "Bread.   Cakes",
        "Bread/cakes"
      })
  void aSignInEveryQuestionOfACommaListIsNoSeparator(String question) throws Exception {
    assertThat(pairs("baker,¦¶tailor,¦¶pilot,¦".replace("¦", question)))
        .isEqualTo(Map.of("BAKER", question, "TAILOR", question, "PILOT", question));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Word,Translation¶gato,cat¶toro,bull¶rata,rat",
        "Translation;Word (Spanish)¶cat;gato¶bull;toro¶rat;rata",
        "Front→Back¶gato→cat¶toro→bull¶rata→rat",
        "Spanish,English¶gato,cat¶toro,bull¶rata,rat",
        "Key Term,Student-friendly definition¶Gato,cat¶Toro,bull¶Rata,rat",
        "Across Clue,Answer Word¶cat,gato¶bull,toro¶rat,rata",
        "spanish_word,english_word¶gato,cat¶toro,bull¶rata,rat",
        "Spanish,Definition,Word type¶gato,cat,noun¶toro,bull,noun¶rata,rat,noun",
        "```csv¶gato,cat¶toro,bull¶rata,rat¶```",
        "es,en¶gato,cat¶toro,bull¶rata,rat",
        "Entry,Word,Definition¶1,gato,cat¶2,toro,bull¶3,rata,rat",
        "#separator:tab¶#columns:Question→Answer¶cat→gato¶bull→toro¶rat→rata",
        "1 gato - cat¶2 toro - bull¶3 rata - rat",
        "a) gato- cat¶b) toro- bull¶c) rata- rat",
        "gato, los gatos - cat¶toro, el toro bravo - bull¶rata - rat",
        "gato, el minino;cat¶toro, el buey;bull¶rata;rat",
        "gato,cat¶# Farm¶toro,bull¶rata,rat",
        "\"gato,cat\"¶\"toro,bull\"¶\"rata,rat\"",
        "Spanisch;Englisch¶gato;cat¶toro;bull¶rata;rat",
        "español - English¶gato - cat¶toro - bull¶rata - rat",
        "Spanish word,English meaning¶gato,cat¶toro,bull¶rata,rat",
        "Unit 2, week 3¶¶Spanish,English¶gato,cat¶toro,bull¶rata,rat",
        "Nr.,Spanish,English¶1,gato,cat¶2,toro,bull¶3,rata,rat",
        "#→Term→Definition¶1→gato→cat¶2→toro→bull¶3→rata→rat",
        ",word,meaning¶0,gato,cat¶1,toro,bull¶2,rata,rat",
        "Palabra,Inglés,Nivel¶gato,cat,A1¶toro,bull,A1¶rata,rat,A2",
        "lesson,spanish,english,note¶Pets,gato,cat,m¶Pets,toro,bull,m¶Pets,rata,rat,f",
        ",,gato,cat¶,,toro,bull¶,,rata,rat",
        "gato,,cat¶toro,,bull¶rata,,rat",
        "# Animals, week 3¶gato,cat¶toro,bull¶rata,rat",
        "| Word | Meaning |¶|---|---|¶| gato | cat |¶| toro | bull |¶| rata | rat |",
        "1.→gato - cat¶2.→toro - bull¶3.→rata - rat",
        "- gato: cat¶- toro: bull¶- rata: rat",
        "\"gato - cat\"¶\"toro - bull\"¶rata - rat",
        "gato, minino - cat¶toro, buey - bull¶rata - rat",
        "gato, minino;cat¶toro, buey;bull¶rata, ratón;rat",
        "gato / minino / michi,cat¶toro / buey / res,bull¶rata,rat",
        "#separator:Pipe¶#html:true¶#guid column:1¶#tags column:4¶x9|<b>gato</b>|cat<img src=\"c.png\">|pets¶y8|toro|<div>bull</div>|¶z7|rata&nbsp;|rat [sound:r.mp3]|",
        "gato&nbsp;→<div>cat</div>¶toro→bull¶rata→rat"
      })
  void theseAreAllTheSameList(String example) throws Exception {
    assertThat(pairs(example)).isEqualTo(Map.of("GATO", "cat", "TORO", "bull", "RATA", "rat"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "Spanish,Español¶French,Francés¶German,Alemán > SPANISH",
        "word,A unit of language¶verb,A doing word¶noun,A naming word > WORD",
        "French,Spoken in Paris¶bread,From a baker¶wine,From grapes > FRENCH",
        "down,abajo¶up,arriba¶left,izquierda > DOWN",
        "acid,sour¶concept,meaning¶base,alkali > ACID",
        "polish,shine¶scrub,clean¶rinse,wash > POLISH"
      })
  void aFirstEntryThatLooksLikeAHeaderIsKept(String example, String first) throws Exception {
    assertThat(pairs(example)).hasSize(3).containsKey(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "gato,n.,cat¶toro,n.,bull > 1: Left out the column",
        "sofa / couch,A seat¶port,A number > 1: The grid has SOFA"
      })
  void whatLeavesEveryWordRightIsOnlyWarnedOf(String example, String warning) throws Exception {
    assertThat(warnings(example)).singleElement().asString().startsWith(warning);
  }

  @Test
  void aTellingHeaderNeedsNoWarning() throws Exception {
    assertThat(warnings("No.,Word,Translation¶1,gato,cat¶2,toro,bull")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "Who is it that bakes?,baker,pilot,cook¶Who is it that sews?,cook,tailor,vet > --columns",
        "Question,A,B,Answer¶Who bakes?,baker,pilot,A¶Who sews?,cook,tailor,B > multiple-choice",
        "gato,cat;toro,bull;rata,rat > one line",
        "gato - cat; toro - bull > one line",
        "Frage;Antwort 1;Antwort 2;Antwort 3;Richtig¶Wer bellt?;Katze;Hund;Kuh;2¶Wer muht?;Kuh;Maus;Hahn;1 > multiple-choice",
        "gato→cat¶it purrs¶toro→bull¶rata→rat > line above",
        "This folder holds puzzles.¶Put your own files here.¶The server reads them. > not a puzzle",
        "la mesa table¶la silla chair¶el sol sun > not a puzzle",
        "gato¶toro¶rata > not a puzzle"
      })
  void whatIsUnclearIsRefusedWithItsCause(String example, String cause) {
    assertThat(String.join("\n", Boards.refusal(text(example)))).contains(cause);
  }

  @Test
  void columnsAreCountedAsTheSpreadsheetShowsThem() throws Exception {
    String file = text(",1,Pets,cat,gato¶,2,Pets,bull,toro");

    assertThat(
            Boards.pairs(Boards.load(file, ListChoices.NONE.withColumns(Columns.parse("5,4")), 1)))
        .isEqualTo(Map.of("GATO", "cat", "TORO", "bull"));
    assertThat(Columns.parse("e, D")).isEqualTo(Columns.parse("5,4"));
    assertThatThrownBy(
            () -> Boards.load(file, ListChoices.NONE.withColumns(Columns.parse("5,9")), 1))
        .hasMessageContaining("nothing in column 9");
    assertThatThrownBy(() -> Columns.parse("2,2"))
        .hasMessageContaining("does not name two columns");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "UTF-8 > ten,What is 20 ÷ 2?¶net,See § 4 > TEN > What is 20 ÷ 2?",
        "windows-1252 > comet,An icy visitor¶orbit,A path¶rocket,It costs £5 a second¶star,A sun > ROCKET > It costs £5 a second",
        "windows-1252 > città;city¶caffè;coffee¶perché;why > CITTÀ > city",
        "windows-1250 > łąka;Rosną na niej kwiaty¶książę;Syn króla, następca¶źródło;Początek rzeki > ŁĄKA > Rosną na niej kwiaty",
        "windows-1254 > dağ;Çok yüksek bir yer¶kuş;Kanatları vardır¶ışık;Karanlığı aydınlatır > KUŞ > Kanatları vardır",
        "windows-1256 > كتاب,شيء نقرأه¶قلم,نكتب به¶باب,ندخل منه > قلم > نكتب به",
        "x-UTF-16LE-BOM > 猫头,鸟¶小猫,动物 > 小猫 > 动物"
      })
  void textIsReadInTheEncodingThatItWasSavedIn(
      String encoding, String example, String answer, String question) throws Exception {
    assertThat(Boards.pairs(text(example).getBytes(encoding))).containsEntry(answer, question);
  }

  @Test
  void theOnlyAccentOfALongListIsStillUtf8() throws Exception {
    String file = "cat," + "It purrs. ".repeat(20_000) + "\ncafé,Coffee";

    assertThat(Boards.pairs(file.getBytes(UTF_8))).containsKey("CAFÉ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      value = {
        "{\\rtf1\\ansi cat, It purrs} ¦ Word",
        "%PDF-1.7 cat ¦ PDF",
        "<?xml version='1.0'?>¶<quiz>¶<question/></quiz> ¦ Moodle",
        "// pets¶Who purrs? {=cat}¶¶Who moos? {=cow ~hen}¶ ¦ GIFT",
        "Cats purr. {T}¶Cows purr. {F} ¦ GIFT",
        "Who purrs?¶A. cat¶B. cow¶ANSWER: A¶ ¦ Aiken",
        "{\"taskDescription\":\"\",\"words\":[{\"clue\":\"Pet\",\"answer\":\"cat\"}]} ¦ H5P",
        "<crossword-compiler-applet><rectangular-puzzle/> ¦ .jpz",
        "Title: Pets¶¶¶CAT¶¶¶A1. Pet, often ~ CAT¶ ¦ .xd",
        "<ACROSS PUZZLE V2>¶<TITLE>¶Pets ¦ Across Lite",
        "<!DOCTYPE html>¶<p>cat, It purrs ¦ web page"
      })
  void anotherFormatIsRefusedByName(String example, String name) {
    assertThat(Boards.refusal(text(example)))
        .singleElement()
        .asString()
        .contains(name, "does not read");
  }
}
