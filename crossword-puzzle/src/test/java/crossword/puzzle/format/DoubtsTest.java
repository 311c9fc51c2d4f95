package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Reading;
import crossword.puzzle.Remark;
import crossword.puzzle.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each step is certain, or asks. In the examples, ¶ ends a line and → is a tab. */
class DoubtsTest {

  private static byte[] file(String example) {
    return example.replace('¶', '\n').replace('→', '\t').getBytes(UTF_8);
  }

  private static List<Remark> asked(byte[] file) {
    BadPuzzleException asked =
        catchThrowableOfType(BadPuzzleException.class, () -> Boards.read(file, ListChoices.NONE));
    assertThat(asked).as("a question").isNotNull();
    return asked.faults();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          der Tisch, die Tische - table¶das Haus, die Häuser - house ¦ separator dash ¦ DERTISCH=table ¦ DASHAUS DERTISCH
          baker, bread - cakes¶tailor, suits - coats ¦ separator comma ¦ BAKER=bread - cakes ¦ BAKER TAILOR
          gato cat¶toro bull¶rata rat ¦ separator space ¦ GATO=cat ¦ GATO RATA TORO
          comet An icy, bright thing¶orbit A long, round path ¦ separator space ¦ COMET=An icy, bright thing ¦ COMET ORBIT
          Animal,Sound¶cat,purr¶cow,moo¶owl,hoot ¦ header 1 ¦ CAT=purr ¦ CAT COW OWL
          Monday,Montag¶cat,Katze¶cow,Kuh¶owl,Eule ¦ header 0 ¦ MONDAY=Montag ¦ CAT COW MONDAY OWL
          Organ,Function¶Heart,Pumps¶Lung,Breathes ¦ header 1 ¦ HEART=Pumps ¦ HEART LUNG
          gato-cat¶toro-bull¶rata-rat ¦ separator - ¦ GATO=cat ¦ GATO RATA TORO
          ja, bitte→yes please¶nein→no ¦ whole 1 ¦ JABITTE=yes please ¦ JABITTE NEIN
          Sí, claro,Of course¶no,not¶hola,hello ¦ whole 1 ¦ SÍCLARO=Of course ¦ HOLA NO SÍCLARO
          palabra,word¶libro,book¶mesa,table ¦ header 0 ¦ PALABRA=word ¦ LIBRO MESA PALABRA
          Farm life, in spring¶¶cat,purr¶cow,moo¶owl,hoot ¦ header 1 ¦ CAT=purr ¦ CAT COW OWL
          bee¶cat,purr¶cow,moo ¦ leave-out 1 ¦ CAT=purr ¦ CAT COW
          Farm¶Cat,purr¶Cow,moo ¦ keep 1 ¦ CAT=purr ¦ CAT COW
          gato,cat,Katze¶toro,bull,Stier ¦ columns 1,3 ¦ GATO=Katze ¦ GATO TORO
          It croaks,toad¶A pet,cat ¦ columns 2,1 ¦ TOAD=It croaks ¦ CAT TOAD
          uno,one,,rojo,red¶dos,two,,azul,blue¶tres,three,,, ¦ lists all ¦ AZUL=blue ¦ AZUL DOS ROJO TRES UNO
          Word,Clue,Word,Clue¶uno,one,rojo,red¶dos,two,,¶tres,three,, ¦ lists all ¦ ROJO=red ¦ DOS ROJO TRES UNO
          uno,one,,rojo,red¶dos,two,,azul,blue ¦ columns 4,5 ¦ ROJO=red ¦ AZUL ROJO
          lend;prêter;Lend me a pen¶ask;demander¶go;aller ¦ columns 1,2 ¦ LEND=prêter ¦ ASK GO LEND
          lend;prêter;donner¶ask;demander¶go;aller ¦ keep 1 ¦ LEND=prêter;donner ¦ ASK GO LEND
          ab/fahren,to leave¶lesen,to read ¦ whole 1 ¦ ABFAHREN=to leave ¦ ABFAHREN LESEN
          actor/actriz,player¶mesa,table ¦ either 1 ¦ ACTOR=player ¦ ACTOR MESA
          Ja, bitte→Yes please¶nein→no ¦ whole 1 ¦ JABITTE=Yes please ¦ JABITTE NEIN
          "ice¶cream",A treat¶jam,A spread ¦ whole 1 ¦ ICECREAM=A treat ¦ ICECREAM JAM
          #html:true¶lorry<br>truck→Lastwagen¶car→Auto ¦ either 2 ¦ LORRY=Lastwagen ¦ CAR LORRY
          cat,It&nbsp;purrs¶cow,It moos¶owl,It hoots ¦ html yes ¦ CAT=It purrs ¦ CAT COW OWL
          <b>cat</b>,It purrs¶cow,It moos ¦ html yes ¦ CAT=It purrs ¦ CAT COW
          tailor,Sews¶baker makes bread, cakes¶pilot,Flies ¦ leave-out 2 ¦ TAILOR=Sews ¦ PILOT TAILOR
          tailor,Sews¶baker - bread, cakes¶pilot,Flies ¦ leave-out 2 ¦ TAILOR=Sews ¦ PILOT TAILOR
          cat,purr¶cow,¶owl,hoot ¦ leave-out 2 ¦ CAT=purr ¦ CAT OWL
          cat,"It purrs¶cow,It moos"¶owl,It hoots¶bee,It hums ¦ leave-out 1 ¦ OWL=It hoots ¦ BEE OWL
          кoт,cat¶дом,house ¦ leave-out 1 ¦ ДОМ=house ¦ ДОМ
          Tシャツ,shirt¶食べる,eat ¦ keep 1 ¦ 食べる=eat ¦ Tシャツ 食べる
          cafÃ©,coffee¶lait,milk ¦ leave-out 1 ¦ LAIT=milk ¦ LAIT
          gato,cat¶toro,bull¶Spanish,English¶rata,rat ¦ leave-out 3 ¦ RATA=rat ¦ GATO RATA TORO
          cat→cat Katze¶cow→cow Kuh ¦ keep 1,2 ¦ CAT=cat Katze ¦ CAT COW
          """)
  void aDoubtOffersTheRightReadingAndItsFlagSettlesIt(
      String example, String flag, String pair, String answers) throws Exception {
    String[] setting = flag.split(" ", 2);

    assertThat(asked(file(example)))
        .extracting(Remark::message)
        .anyMatch(message -> message.replace("'", "").contains("Use --" + flag + " to "));
    assertThat(
            Boards.read(
                file(example), ListChoices.NONE.with(Setting.named(setting[0]), setting[1])))
        .containsOnlyKeys(answers.split(" "))
        .containsEntry(pair.split("=", 2)[0], pair.split("=", 2)[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Span.;Engl.¶gato;cat¶toro;bull",
        "Spa;Eng¶gato;cat¶toro;bull",
        "Q,A¶cat,gato¶bull,toro",
        "Col 1,Col 2¶gato,cat¶toro,bull",
        "field0,field1¶gato,cat¶toro,bull",
        "gato////cat¶toro////bull",
        "gato ::: cat¶toro ::: bull",
        "gato >>> cat¶toro >>> bull",
        "gato.....cat¶toro.......bull",
        "gato＝cat¶toro＝bull",
        "gato\u3000cat¶toro\u3000bull",
        "gato！→cat¶toro。→bull",
        "| Animal | Gloss |¶|:-|-:|¶| gato | cat |¶| toro | bull |¶|-|-|",
        "**gato** - cat¶**toro** - bull",
        "gato,cat,,¶toro,bull,Un toro bravo,A fierce one¶,,,",
        "Pets,gato,cat¶Pets,toro,bull",
        "a.→gato - cat¶b.→toro - bull",
        "I. gato - cat¶II. toro - bull",
        "1、gato：cat¶2、toro：bull",
        "gato :- cat¶toro :- bull",
        "bicho | cosa¶--- | ---¶[gato](https://example.org) | cat¶toro | bull",
        "Unit 3: Animals¶¶gato: cat¶toro: bull",
        "#html:false¶gato→gato cat¶toro→toro bull",
        "gato,n.,cat¶toro,n.,bull",
        "<p>gato</p>,<p>cat</p>¶<p>toro</p>,<p>bull</p>",
        "gato<br>→cat¶toro→bull",
        "#html:true¶gato→\"gato<hr id=answer>cat\"¶toro→toro<br><hr id=answer><div>bull</div>"
      })
  void whatHasOneReadingIsNotAskedAbout(String example) throws Exception {
    assertThat(Boards.read(file(example), ListChoices.NONE))
        .isEqualTo(Map.of("GATO", "cat", "TORO", "bull"));
  }

  @Test
  void aClozeNoteHidesItsFirstWord() throws Exception {
    assertThat(
            Boards.read(
                file("{{c1::Oslo::a city}} is in {{c2::Norway}}→Extra¶{{c1::Bees}} hum.→"),
                ListChoices.NONE))
        .isEqualTo(Map.of("OSLO", "___ (a city) is in Norway", "BEES", "___ hum."));
  }

  @Test
  void oneQuestionThatGivesItsAnswerAwayIsOnlyWarnedOf() throws Exception {
    assertThat(Boards.load(file("taxi,taxi¶gato,cat¶rata,rat")).warnings())
        .singleElement()
        .asString()
        .contains("gives away");
  }

  @Test
  void anySignMayBeNamedAsTheSeparator() throws Exception {
    assertThat(
            Boards.read(
                file("gato is cat¶el toro is bull"),
                ListChoices.NONE.with(Setting.SEPARATOR, " is ")))
        .containsOnlyKeys("GATO", "ELTORO");
  }

  @Test
  void settlingARowLeavesAloneARowThatWasNeverInDoubt() throws Exception {
    ListChoices choices =
        ListChoices.NONE
            .with(Setting.LEAVE_OUT, "all")
            .with(Setting.WHOLE, "all")
            .with(Setting.EITHER, "2");

    assertThat(Boards.read(file("ab/fahren,leave¶Zug/Bahn,train¶sofa / couch,seat¶leer,"), choices))
        .containsOnlyKeys("ABFAHREN", "ZUG", "SOFA");
  }

  @Test
  void aDoubtfulEncodingShowsEachReadingInTheFilesWords() throws Exception {
    byte[] file = "tükör;mirror\nerdő;forest\nkávé;coffee\n".getBytes("windows-1250");

    assertThat(asked(file).get(0).readings())
        .contains(new Reading(Setting.ENCODING, "windows-1252", "read \"tükör, erdõ\""))
        .anyMatch(reading -> reading.shown().contains("erdő"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "naïve", "café", "piñata", "façade", "über", "fjørd", "Noël", "rôle", "São", "œuvre",
        "voilà"
      })
  void aWesternListWithOneAccentIsReadWithoutAQuestion(String word) throws Exception {
    byte[] file =
        ("harbour,Ships shelter here\n" + word + ",A word from abroad\nanchor,It holds a ship\n")
            .getBytes("windows-1252");

    assertThat(Boards.read(file, ListChoices.NONE)).containsKey(word.toUpperCase(Locale.ROOT));
  }

  @Test
  void aClozeMayBeOnACardOrAmongOtherNotes() throws Exception {
    assertThat(
            Boards.read(
                file("[...] hum.→Bees hum.¶An [...] hoots.→An owl hoots."), ListChoices.NONE))
        .containsEntry("OWL", "An ___ hoots.");
    assertThat(
            Boards.read(
                file("#deck column:1¶Zoo→cat→It purrs¶Zoo→{{c1::Bees}} hum.→¶Zoo→cow→It moos"),
                ListChoices.NONE))
        .containsEntry("BEES", "___ hum.");
  }
}
