package crossword.classroom;

import static crossword.classroom.VirtualClassroom.columns;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.classroom.report.ResultSheet;
import crossword.puzzle.Puzzle;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.runtime.files.Resources;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that were written in format 1, by the program of that time. */
class FirstFormatTest {
  @TempDir Path folder;

  private Path copyOf(String fixture) throws IOException {
    return Files.write(folder.resolve("host.db"), Resources.bytes(FirstFormatTest.class, fixture));
  }

  @Test
  void aRoundInPlayComesBackWithTheHostsFile() throws IOException {
    try (RunningClassroom host = new RunningClassroom(copyOf("format-1-hosted.db"))) {
      assertThat(host.get("state").toString())
          .contains(
              "\"language\":\"es\"",
              "\"answer\":\"COW\"",
              "\"phase\":\"playing\"",
              "\"name\":\"Red team\",\"correct\":1");
    }
  }

  @Test
  void itsBoardsAppearInTheLibraryOnceEachWithItsGrid() throws IOException {
    Path data = copyOf("format-1-hosted.db");
    Puzzle played = Archive.boards(data).get(0);
    new RunningClassroom(data).close();

    try (RunningClassroom host = new RunningClassroom(data)) {
      assertThat(host.get("state").get("library")).hasSize(2);
      JsonNode opened = host.post("open?value=1", "");
      assertThat(opened.get("name").asText()).isEqualTo("Earlier board");
      assertThat(opened.get("language").asText()).isEqualTo(played.language().tag());
      assertThat(opened.at("/report/entries"))
          .isEqualTo(CheckReport.ok("", new LoadedPuzzle(played, List.of())).get("entries"));
    }
  }

  @Test
  void everyRoundKeepsItsModeItsPlayersAndItsRanking() throws IOException {
    Path data = copyOf("format-1-three-rounds.db");
    byte[] original = Files.readAllBytes(data);

    String read = VirtualClassroom.csv(ResultSheet.BY_PLAYER, data, room -> true);

    assertThat(data).as("after it was only read").hasBinaryContent(original);
    assertThat(columns(VirtualClassroom.parse(read), "round seat player rank winner status"))
        .containsExactly(
            "1 Red team Ada 1 yes played",
            "1 Red team Cy 1 yes played",
            "2 Ada Ada 2 no played",
            "2 Cy Cy 3 no played",
            "2 Bob Bob 1 yes played",
            "2 Di Di 3 no played",
            "3 Ada Ada 3 no played",
            "3 Bob Bob 2 no played",
            "3 Cy Cy 1 yes left",
            "3 Di Di  no removed");
    try (RunningClassroom host = new RunningClassroom(data)) {
      assertThat(host.call("GET", "results").body()).isEqualTo(read);
      assertThat(host.get("room").toString())
          .contains(
              "\"turnSeconds\":30", "\"round\":3", "\"winners\":[\"Cy\"]", "\"removed\":[\"Di\"]");
    }
    Path kept = folder.resolve("host.db.format-1");
    assertThat(ByteBuffer.wrap(Files.readAllBytes(kept)).getInt(60))
        .as("the copy's version")
        .isEqualTo(1);
    assertThat(VirtualClassroom.csv(ResultSheet.BY_PLAYER, kept, room -> true)).isEqualTo(read);
  }

  @Test
  void aRoomThatHadJustBeenClearedStartsANewClass() throws Exception {
    Path data = copyOf("format-1-three-rounds.db");
    try (java.sql.Connection file = DriverManager.getConnection("jdbc:sqlite:" + data);
        Statement clear = file.createStatement()) {
      clear.executeUpdate(
          "DELETE FROM players; UPDATE rooms SET hosting = json_set(hosting, '$.playing', NULL, '$.removed', json('[]'))");
    }

    try (RunningClassroom host = new RunningClassroom(data)) {
      assertThat(host.get("room").toString())
          .contains(
              "\"className\":\"Class 2\"",
              "\"phase\":\"waiting\"",
              "\"round\":0",
              "\"turnSeconds\":30");
    }
    assertThat(
            columns(
                VirtualClassroom.parse(
                    VirtualClassroom.csv(ResultSheet.BY_PLAYER, data, room -> true)),
                "class"))
        .hasSize(10)
        .containsOnly("Class 1");
  }
}
