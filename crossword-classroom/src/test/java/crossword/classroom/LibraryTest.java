package crossword.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library and the table of the open puzzle, through the host's routes. */
class LibraryTest {
  private static final String PETS = "cat,It purrs\ntoad,It croaks";

  @TempDir Path folder;
  @AutoClose private RunningClassroom host;

  @BeforeEach
  void start() throws IOException {
    host = new RunningClassroom(folder.resolve("host.db"));
  }

  private JsonNode restart() throws IOException {
    host.close();
    start();
    return host.get("state");
  }

  private static List<String> names(JsonNode state) {
    return state.get("library").findValuesAsText("name");
  }

  private static List<String> answers(JsonNode state) {
    return state.at("/report/entries").findValuesAsText("answer").stream().sorted().toList();
  }

  @Test
  void eachPuzzleKeepsItsOwnBoardAndMarkingOverARestart() throws IOException {
    host.post("pick?value=space.csv", "");
    host.post("renumber?value=on", "");
    host.post("shuffle", "");
    JsonNode space = host.post("language?value=es", "").get("report");
    host.post("upload?value=pets.csv", PETS);
    host.post("language?value=de", "");

    JsonNode state = restart();

    assertThat(names(state)).containsExactly("pets", "space");
    assertThat(state.get("language").asText()).isEqualTo("de");
    state = host.post("open?value=1", "");
    assertThat(state.get("report")).isEqualTo(space);
    assertThat(state.get("language").asText()).isEqualTo("es");
    assertThat(state.at("/room/puzzle").asText()).isEqualTo("space");
  }

  @Test
  void aFaultyUploadReplacesOnlyItsOwnFaultyAttempt() throws IOException {
    host.post("upload?value=pets.csv", PETS);
    host.post("upload?value=pets.csv", "cat,Q\ncow,Q\nowl,");
    host.post("upload?value=pets.csv", "cat,Q\ncow,\nowl,Q");

    JsonNode state = restart();

    assertThat(names(state)).containsExactly("pets.csv", "pets");
    assertThat(state.at("/room/puzzle").asText()).isEqualTo("pets");
    assertThat(state.at("/table/rows/1/faults/0").asText()).contains("cow");
  }

  @Test
  void aCopyIsEditedAloneAndADeletionCanBeUndone() throws IOException {
    host.post("upload?value=pets.csv", PETS);
    host.post("duplicate?value=1", "");
    host.post("row?value=2", "1\nrat\nIt gnaws");
    assertThat(answers(host.post("row?value=2", "3\nape\nIt swings")))
        .containsExactly("APE", "RAT", "TOAD");
    assertThat(answers(host.post("row?value=2", "2\n\n"))).containsExactly("APE", "RAT");
    assertThat(host.send("POST", "row?value=1", "1\nx\ny").join().body())
        .contains("Another puzzle");

    assertThat(answers(host.post("delete?value=2", ""))).containsExactly("CAT", "TOAD");
    assertThat(answers(host.post("undelete", ""))).containsExactly("APE", "RAT");
    host.post("delete?value=1", "");
    assertThat(names(restart())).containsExactly("pets 2");
    host.post("delete?value=2", "");
    assertThat(restart().at("/room/puzzle").isNull()).isTrue();
  }

  @Test
  void theHostSaysWhetherTheFirstRowIsAHeader() throws IOException {
    assertThat(answers(host.post("upload?value=a", "word,definition\ntoad,It croaks")))
        .containsExactly("TOAD");
    assertThat(answers(host.post("header?value=0", ""))).containsExactly("TOAD", "WORD");
    host.post("upload?value=b", "cat,It purrs\ntoad,It croaks\nrat,It gnaws");
    assertThat(answers(host.post("header?value=1", ""))).containsExactly("RAT", "TOAD");
  }

  @Test
  void aNumberedFileIsEditedAndRenumberedAndItsGridKeepsItsSquares() throws IOException {
    host.post("upload?value=n.csv", "ACROSS,,\n7,cat,It purrs\nDOWN,,\n7,cow,It moos\n3,toe,Q\n");
    host.post("row?value=1", "5\ntea\nA drink");
    JsonNode numbered = host.post("renumber?value=on", "");
    assertThat(numbered.at("/table/kind").asText()).isEqualTo("numbered");
    assertThat(answers(numbered)).containsExactly("CAT", "COW", "TEA");
    assertThat(numbered.at("/report/entries").findValuesAsText("number")).containsOnly("1", "2");

    host.post("upload?value=g.ipuz", host.call("GET", "export?value=ipuz").body());
    JsonNode grid = host.post("row?value=2", "1\ndog\nIt meows");

    assertThat(grid.at("/table/kind").asText()).isEqualTo("grid");
    assertThat(grid.at("/report/cells")).isEqualTo(numbered.at("/report/cells"));
    assertThat(grid.at("/report/entries/0/question").asText()).isEqualTo("It meows");
  }

  @Test
  void aDownloadedListKeepsItsPhrasesAndItsOtherRightAnswers() throws IOException {
    JsonNode entries =
        host.post("upload?value=a", "sofa / couch,Q\nice cream,=R\ncansado/a,S")
            .at("/report/entries");

    JsonNode again =
        host.post("upload?value=b", host.call("GET", "export?value=csv").body())
            .at("/report/entries");

    for (String field : List.of("answer", "question", "pattern", "alsoRight")) {
      assertThat(again.findValues(field))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(entries.findValues(field));
    }
  }

  @Test
  void aChosenReadingIsKeptWithThePuzzleAndCanBeTakenBack() throws IOException {
    JsonNode asked = host.post("upload?value=a", "ab/fahren,to leave\nlesen,to read\nessen,");
    assertThat(asked.at("/table/rows/0/readings").findValuesAsText("setting"))
        .containsExactly("whole", "either", "leave-out");
    assertThat(asked.get("report").toString()).doesNotContain("--");

    host.post("settle?value=whole+1", "");
    host.post("settle?value=leave-out+3", "");

    assertThat(answers(restart())).containsExactly("ABFAHREN", "LESEN");
    assertThat(host.post("ask-again", "").get("report")).isEqualTo(asked.get("report"));
  }

  @Test
  void aFirstRowWithoutAQuestionAndAMalformedNumberedLineCanBeMended() throws IOException {
    assertThat(
            host.post("upload?value=a", "rat,\ncat,It purrs\ntoad,It croaks")
                .at("/table/rows/0/answer")
                .asText())
        .isEqualTo("rat");
    assertThat(answers(host.post("row?value=1", "1\nrat\nIt gnaws")))
        .containsExactly("CAT", "RAT", "TOAD");

    JsonNode numbered =
        host.post("upload?value=b", "ACROSS\n1,cat,It purrs\nDOWN\n1,cow,It moos\ntwo,toe,Q");
    assertThat(numbered.at("/table/rows/2/faults/0").asText()).contains("number before its answer");
    assertThat(answers(host.post("row?value=2", "5\n2 toe\nQ")))
        .containsExactly("CAT", "COW", "TOE");
  }

  @Test
  void aFileThatIsNoPuzzleIsExplainedAndNotKept() throws IOException {
    host.post("upload?value=pets.csv", PETS);

    JsonNode refused = host.post("upload?value=photo.png", "\0".repeat(1 << 20));

    assertThat(refused.at("/report/errors/0/message").asText()).contains("not a text file");
    assertThat(names(refused)).containsExactly("pets");
    assertThat(answers(restart())).containsExactly("CAT", "TOAD");
    assertThat(Files.size(folder.resolve("host.db"))).isLessThan(1 << 19);
  }

  @Test
  void aDeletedPuzzleIsNotPlayedNextAndCanBeBroughtBackAfterARestart() throws IOException {
    host.post("upload?value=pets.csv", PETS);
    host.post("upload?value=faulty.csv", "cat,Q\ncow,Q\nowl,");
    restart();

    assertThat(host.post("delete?value=1", "").at("/room/puzzle").isNull()).isTrue();
    restart();
    assertThat(host.post("undelete", "").at("/room/puzzle").asText()).isEqualTo("pets");
  }
}
