package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import crossword.protocol.Cuts;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.protocol.Shared;
import crossword.puzzle.Accents;
import crossword.puzzle.Advice;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Setting;
import crossword.puzzle.export.BoardFrame;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.export.Worksheet;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthoredGridTest {
  private static final String IPUZ =
      """
      ipuz({"kind":["http://ipuz.org/crossword#1"],"title":"T","dimensions":{"width":2,"height":2},
      "puzzle":[[1,2],[{"cell":0,"style":{"barred":"R"}},0]],"solution":[["a","bee"],["c",{"value":"d"}]],
      "clues":{"Across":[[1,"10<sup>82</sup> &amp; more, a<b"]],"Down":[{"number":1,"clue":"Both","continued":[{"direction":"Down","number":2}]}]}})""";

  /** A solved two-by-two grid with a note and a rebus. */
  private static byte[] puz(int lock) {
    ByteBuffer header =
        ByteBuffer.allocate(0x34)
            .put(2, "ACROSS&DOWN".getBytes(UTF_8))
            .put(0x18, "1.3".getBytes(UTF_8))
            .put(0x2C, new byte[] {2, 2, 2})
            .put(0x32, (byte) lock);
    return Cuts.join(
        header.array(),
        "ABC.ABC.Title\0Ada\0\0Over\0Under\0Note\0GRBS\4\0\0\0\0\2\0\0\0RTBL\7\0\0\0 1:BEE;\0"
            .getBytes(ISO_8859_1));
  }

  @Test
  void aPuzKeepsItsNoteAndRebusAndLeaksNoProgress() throws Exception {
    Puzzle puzzle = Boards.load(puz(0)).puzzle();

    assertThat(puzzle.heading()).isEqualTo(new Heading("Title", "Ada", "Note"));
    assertThat(puzzle.entries().get(0).answer().squares()).containsExactly("A", "BEE");
    assertThat(BoardFrame.empty(puzzle).cells())
        .containsExactly(List.of("", ""), Arrays.asList("", null));
    assertThat(Boards.refusal(puz(2)).get(0)).contains("no solution");
    assertThat(Boards.refusal(puz(4)).get(0)).contains("locked");
  }

  @Test
  void aMutatedFileIsAPuzzleOrARefusalAndNothingElse() {
    Random random = new Random(1);
    Set<Boolean> outcomes = new HashSet<>();
    for (int i = 0; i < 6_000; i++) {
      byte[] whole = i % 3 == 0 ? IPUZ.getBytes(UTF_8) : puz(0);
      byte[] file =
          Arrays.copyOf(
              whole, random.nextInt(4) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
      random
          .ints(1 + random.nextInt(3), 0, file.length)
          .forEach(at -> file[at] = (byte) random.nextInt(random.nextBoolean() ? 5 : 256));
      outcomes.add(catchThrowableOfType(BadPuzzleException.class, () -> Boards.load(file)) == null);
    }
    assertThat(outcomes).containsExactlyInAnyOrder(true, false);
  }

  @Test
  void anIpuzKeepsBarsLinksAndTheMeaningOfItsMarkup() throws Exception {
    Puzzle puzzle = Boards.load(IPUZ).puzzle();

    assertThat(puzzle.entries())
        .extracting(entry -> entry.answer().text(), Entry::question)
        .containsExactly(
            tuple("ABEE", "10⁸² & more, a<b"),
            tuple("AC", "Both (continues at 2 down)"),
            tuple("BEED", "See 1 down"));
    assertThat(puzzle.barAfter(1, 0, Direction.ACROSS)).isTrue();
    assertThat(Boards.load(IpuzExport.json(puzzle)).puzzle().entries()).isEqualTo(puzzle.entries());
  }

  @Test
  void publicFilesGetTheirExpectedResults() throws Exception {
    for (List<String> expected : Shared.table("puzzles/formats/expected.tsv")) {
      byte[] file = Files.readAllBytes(Shared.path("puzzles/formats/" + expected.get(0)));
      if (expected.get(7).contains("refus")) {
        assertThat(Boards.refusal(file)).hasSize(1);
      } else {
        Puzzle puzzle = Boards.load(file).puzzle();
        long across =
            puzzle.entries().stream()
                .filter(entry -> entry.label().direction() == Direction.ACROSS)
                .count();
        assertThat(
                Stream.of(
                        puzzle.width(),
                        puzzle.height(),
                        across,
                        puzzle.entries().size() - across,
                        puzzle.entries().get(0).answer().text())
                    .map(String::valueOf))
            .as(expected.get(0))
            .isEqualTo(expected.subList(1, 6));
        assertThat(puzzle.entries().get(0).question()).startsWith(expected.get(6));
      }
    }
  }

  private static String corner(String firstRow, String solution, String across, String down) {
    return ("{'kind':['http://ipuz.org/crossword#1'],'dimensions':{'width':2,'height':2},'styles':{'o':{'shapebg':'circle'}},"
            + "'puzzle':["
            + firstRow
            + ",[{'cell':null},0]],"
            + solution
            + "'clues':{'Across':["
            + across
            + "],'Down':["
            + down
            + "]}}")
        .replace('\'', '"');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'Leave' | 'Upon'",
        "[1,'Leave'],'A stray' | ['2','Upon']",
        "{'label':'1a','clue':'Leave'} | {'cells':[[2,1],[2,2]],'clue':'Upon'}",
        "{'cells':[[0,0],[1,0]],'clue':'Leave'} | {'number':'2d','clue':'Upon'}",
        "['1/2','Leave'] | [2,'Upon']",
        "{'numbers':[1,2],'clue':'Leave','cells':[[1,1],[2,1],[2,2]]} | [2,'Upon']"
      })
  void anIpuzMayNameAClueInManyWays(String across, String down) throws Exception {
    assertThat(
            Boards.pairs(
                Boards.load(corner("[1,2]", "'solution':[['G','O'],[null,'N']],", across, down))))
        .isEqualTo(Map.of("GO", "Leave", "ON", "Upon"));
  }

  @Test
  void cluesMayCarryTheAnswersIfTheyAgree() throws Exception {
    String go = "{'number':1,'clue':'Leave','answer':'go'}";

    assertThat(
            Boards.pairs(
                Boards.load(corner("[1,2]", "", go, "{'number':2,'clue':'Upon','answer':'on'}"))))
        .containsOnlyKeys("GO", "ON");
    assertThat(
            Boards.refusal(corner("[1,2]", "", go, "{'number':2,'clue':'Upon','answer':'at'}"))
                .get(0))
        .contains("disagree at row 1, column 2");
    assertThat(Boards.refusal(corner("[1,2]", "", go, "[2,'Upon']")).get(0))
        .contains("no usable answer for row 2, column 2");
  }

  @Test
  void givenLettersCirclesAndRebusesReachThePlayersAndTheExports() throws Exception {
    Puzzle puzzle =
        Boards.load(
                corner(
                    "[{'cell':1,'value':'g'},{'cell':2,'style':'o'}]",
                    "'solution':[['G','O'],[null,'NCE']],",
                    "[1,'Leave']",
                    "[2,'One time']"))
            .puzzle();
    ServerFrame.Board board = BoardFrame.empty(puzzle);

    assertThat(board.cells().get(0)).containsExactly("G", "");
    assertThat(board.circles()).containsExactly(List.of(0, 1));
    assertThat(board.entries())
        .extracting(ServerFrame.Board.Clue::letterCount)
        .containsExactly(null, 4);
    assertThat(Boards.load(IpuzExport.json(puzzle)).puzzle().markings())
        .isEqualTo(puzzle.markings());
    assertThat(Worksheet.PLAIN.html(puzzle).split("class=\"key\"", -1)[0])
        .contains("<circle", ">G</text>", "(4 letters in 2 squares)")
        .doesNotContain(">O</text>");
  }

  @Test
  void aPuzHasItsVersionsEncodingAndKeepsItsCircles() throws Exception {
    String file =
        new String(puz(0), ISO_8859_1).replace("Ada\0", "Ada\0© 2020")
            + "GEXT\4\0\0\0\0\u0080\0\0\0";
    LoadedPuzzle loaded = Boards.load(file.getBytes(ISO_8859_1));

    assertThat(loaded.puzzle().heading().credit()).isEqualTo("Ada © 2020");
    assertThat(loaded.puzzle().markings().circles()).containsExactly(1);
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void aVersionOnePuzMayBeUtf8() throws Exception {
    String file =
        new String(puz(0), ISO_8859_1)
            .replace("Over", new String("Crème".getBytes(UTF_8), ISO_8859_1));

    assertThat(Boards.pairs(Boards.load(file.getBytes(ISO_8859_1)))).containsValue("Crème");
  }

  @Test
  void aPictureIsLeftOutOfAClueButCannotBeAnAnswer() throws Exception {
    LoadedPuzzle loaded =
        Boards.load(
            corner(
                "[1,2]",
                "'solution':[['G','O'],[null,'N']],",
                "[1,'Leave <img src=a.png>']",
                "[2,'Upon']"));

    assertThat(Boards.pairs(loaded)).containsEntry("GO", "Leave");
    assertThat(loaded.warnings()).singleElement().asString().contains("picture");
    assertThat(
            Boards.refusal(
                corner(
                    "[1,{'cell':2,'style':{'imagebg':'a.png'}}]",
                    "'solution':[['G',' '],[null,'N']],",
                    "[1,'Leave']",
                    "[2,'Upon']")))
        .singleElement()
        .asString()
        .contains("row 1, column 2 holds a picture");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'fakeclues':true,", "'fakecluegroups':['Down'],"})
  void fakeCluesAreAskedAbout(String field) throws Exception {
    String file =
        corner("[1,2]", field + "'solution':[['G','O'],[null,'N']],", "[1,'Upon']", "[2,'Leave']");

    assertThat(Boards.refusal(file)).singleElement().asString().contains("fake", "--keep all");
    assertThat(Boards.load(file, ListChoices.NONE.with(Setting.KEEP, "all"), 1).puzzle().entries())
        .hasSize(2);
  }

  @Test
  void aGridGetsTheLastCheckToo() {
    assertThat(
            Boards.refusal(
                corner("[1,2]", "'solution':[['Д','O'],[null,'N']],", "[1,'Leave']", "[2,'Upon']")))
        .singleElement()
        .asString()
        .contains("1 across", "two alphabets", "--keep 1");
  }

  @Test
  void anExportedIpuzReadsBackAsTheSamePuzzle() throws Exception {
    String list =
        "Week 3\n\ncansado/a,Tired  & <worn>\nniño / chico,Boy\nTシャツ,Shirt\nab/fahren,Leave\nNew York,=City\n";
    ListChoices choices =
        ListChoices.NONE.withApart(true).with(Setting.KEEP, "all").with(Setting.WHOLE, "all");
    Language spanish = Language.of("es").with(Accents.FORGIVEN);
    Puzzle puzzle =
        new PuzzleLoader(new ReadOptions(null, spanish, false, choices, Advice.FLAGS), 1)
            .load(list.getBytes(UTF_8))
            .puzzle();

    Puzzle again = Boards.load(IpuzExport.json(puzzle)).puzzle();

    assertThat(again.entries()).isEqualTo(puzzle.entries());
    assertThat(again.language()).isEqualTo(spanish);
    assertThat(again.heading()).isEqualTo(puzzle.heading());
  }
}
