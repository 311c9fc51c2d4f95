package crossword.puzzle.format;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.Answer;
import crossword.puzzle.Boards;
import crossword.puzzle.Language;
import crossword.puzzle.Setting;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenAnswerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sofa / couch | SOFA | couch | sofas",
        "rennen, laufen | RENNEN | laufen | renn",
        "cansado/a | CANSADO | cansada | a",
        "cansado, -a | CANSADO | cansada | a",
        "cansado/da | CANSADO | cansada | da",
        "niños/as | NIÑOS | niñas | as",
        "profesor/a | PROFESOR | profesora | profesoa",
        "alemán/a | ALEMÁN | alemana | a",
        "francés/esa | FRANCÉS | francesa | esa",
        "heureux/se | HEUREUX | heureuse | se",
        "acteur/trice | ACTEUR | actrice | trice",
        "sportif/ive | SPORTIF | sportive | ive",
        "italien/ienne | ITALIEN | italienne | ienne",
        "blanc/che | BLANC | blanche | che",
        "alemán/ana | ALEMÁN | alemana | ana",
        "rojo / a | ROJO | roja | a",
        "premier/ère | PREMIER | première | ère",
        "trabajador/ora | TRABAJADOR | trabajadora | ora",
        "chanteur/euse | CHANTEUR | chanteuse | euse",
        "Spieler/innen | SPIELER | Spielerinnen | innen",
        "der Apfel, -¨ | DERAPFEL | der apfel | apfel",
        "bon/ne | BON | bonne | ne",
        "Lehrer/in | LEHRER | Lehrerin | in",
        "actor/actriz | ACTOR | actriz | actoriz",
        "el/la artista | ELARTISTA | la artista | la",
        "(el) árbol | ÁRBOL | el árbol | el",
        "(el/la) guía | GUÍA | la guía | la",
        "stream (n.) | STREAM | stream (n.) | n",
        "colo(u)r | COLOR | colour | u",
        "[to] run (away), flee | RUN | to run | away",
        "TCP/IP | TCP | tcp/ip | udp",
        "1,000 | 1000 | 1,000 | 1",
        "(none) | NONE | none | no"
      })
  void theFirstFormIsOnTheGridAndEachIsRight(
      String written, String grid, String right, String wrong) throws Exception {
    Answer answer =
        Boards.load(
                "answer\tquestion\n" + written + "\tQ",
                ListChoices.NONE.with(Setting.EITHER, "all"),
                1)
            .puzzle()
            .entries()
            .get(0)
            .answer();

    assertThat(answer.text()).isEqualTo(grid);
    assertThat(Stream.of(grid, right, written))
        .allMatch(guess -> Language.NONE.accepts(guess, answer));
    assertThat(Language.NONE.accepts(wrong, answer)).isFalse();
  }

  @Test
  void aNumberedFilesAnswersStayAsWritten() throws Exception {
    assertThat(Boards.pairs(Boards.load("ACROSS\n1,TCP/IP,Protocols\nDOWN\n1,tool(s),A kit")))
        .containsOnlyKeys("TCP/IP", "TOOLS");
  }
}
