package crossword.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.net.Limits;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostRoutesTest {
  private static final String PETS = "ACROSS,,\n1,cat,It purrs\nDOWN,,\n1,cow,It moos\n";
  private static final List<String> READS =
      List.of("state", "room", "results", "worksheet", "rounds", "round", "export?value=html");
  private static final List<String> CHANGES =
      List.of(
          "mode teams timer class start pause resume skip end remove clear upload pick swap language encoding shuffle effort without address quit open duplicate delete undelete rename renumber row header restore release delete-class follow-up"
              .split(" ", -1));

  @TempDir Path folder;
  @AutoClose private RunningClassroom host;
  private Socket ada;

  @BeforeEach
  void startARound() throws IOException {
    host = new RunningClassroom(folder.resolve("host.db"));
    host.post("upload?value=pets.csv", PETS);
    ada = host.join("Ada");
    assertThat(host.post("start", "").at("/room/phase").asText()).isEqualTo("playing");
  }

  @AfterEach
  void leave() throws IOException {
    ada.close();
  }

  @Test
  void onlyPostChangesAnything() throws IOException {
    JsonNode before = host.get("state");

    for (String route : CHANGES) {
      for (String method : List.of("HEAD", "GET", "PUT", "DELETE", "OPTIONS")) {
        HttpResponse<String> response = host.call(method, route);
        assertThat(response.statusCode()).as(method + " " + route).isEqualTo(405);
        assertThat(response.headers().firstValue("allow")).contains("POST");
      }
    }

    assertThat(host.get("state")).isEqualTo(before);
  }

  @Test
  void whatGetReadsHeadDescribesAndPostIsRefused() {
    for (String path :
        Stream.concat(
                READS.stream(),
                Stream.of("/", "/host", "/projector", "/grid.js", "/qr.svg", "/api/projector"))
            .toList()) {
      HttpResponse<String> head = host.call("HEAD", path);
      assertThat(head.statusCode()).as(path).isEqualTo(200);
      assertThat(head.body()).isEmpty();
      assertThat(head.headers().firstValueAsLong("content-length"))
          .as(path)
          .hasValue(host.call("GET", path).body().getBytes(UTF_8).length);
      assertThat(host.call("POST", path).statusCode()).as(path).isEqualTo(405);
    }
    assertThat(host.call("GET", "nothing").statusCode()).isEqualTo(404);
  }

  @Test
  void withoutTheKeyOnlyTheProjectorAnswersAndItShowsNoAnswer() {
    host.key = "wrong";

    assertThat(READS).allMatch(route -> host.call("GET", route).statusCode() == 403);
    assertThat(CHANGES).allMatch(route -> host.call("POST", route).statusCode() == 403);
    assertThat(host.call("GET", "/api/projector").body())
        .contains("Ada")
        .doesNotContain("CAT", "hardest", "\"removed\"", "sameAddress");
  }

  @Test
  void aBadValueIsRefusedWithItsReason() {
    Map.of(
            "mode?value=chess", "The modes are",
            "teams?value=7", "from 2 to 6",
            "timer?value=soon", "from 0 to 3600",
            "class?value=a%0Ab", "one line",
            "start", "A round is being played.",
            "remove?value=Zed", "Nobody here is called \"Zed\"",
            "pick?value=../host.db", "There is no puzzle",
            "encoding?value=klingon", "is not an encoding",
            "address?value=box:port", "is not a port",
            "dance", "A host cannot \"dance\"")
        .forEach(
            (route, reason) -> {
              HttpResponse<String> response = host.call("POST", route);
              assertThat(response.statusCode()).as(route).isEqualTo(400);
              assertThat(response.body()).contains(reason);
            });
  }

  @Test
  void commandsChangeTheRoomAndTheDownloadsFollowTheClass() throws IOException {
    assertThat(host.post("pause", "").at("/room/paused").asBoolean()).isTrue();
    assertThat(host.post("resume", "").at("/room/paused").asBoolean()).isFalse();
    assertThat(host.post("class?value=%3D7b", "").at("/room/className").asText()).isEqualTo("=7b");
    assertThat(host.post("end", "").at("/room/phase").asText()).isEqualTo("finished");
    assertThat(host.call("GET", "results").body())
        .contains(",Ada,Ada,0,0,0,no,yes,'=7b,1,0,0,played");
    assertThat(host.call("GET", "results?value=guesses").body().lines())
        .containsExactly(
            "game,room,round,started,title,turn,time,player,entry,question,answer,guess,result,class");

    assertThat(host.post("clear", "").at("/room/round").asInt()).isZero();

    assertThat(host.call("GET", "results").body()).doesNotContain("Ada");
  }

  @Test
  void aDownloadMayBeLargerThanAClientMayLeaveUnread() throws Exception {
    try (java.sql.Connection file =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("host.db"));
        Statement statement = file.createStatement()) {
      statement.executeUpdate(
          """
          WITH RECURSIVE n(turn) AS (SELECT 1 UNION ALL SELECT turn + 1 FROM n WHERE turn < 20000)
          INSERT INTO turns SELECT games.id, turn, 1, 'Zoë', 'guess', 'down', 1, hex(zeroblob(100)), 0, 1, 0 FROM n, games
          """);
    }

    String sheet = host.call("GET", "results?value=guesses").body();

    assertThat(sheet.length()).isGreaterThan(Limits.UNREAD_BYTES);
    assertThat(sheet.lines().count()).isEqualTo(20_001);
    assertThat(sheet.substring(0, 5)).isEqualTo(Spreadsheet.BYTE_ORDER_MARK + "game");
  }

  @Test
  void editsToTheDraftAndTheLastKeyOutliveARestart() throws IOException {
    assertThat(
            host.post("upload?value=list", "cat,It purrs\ntoad,It croaks\nzzz,Sleep")
                .get("unplaced")
                .toString())
        .isEqualTo("[\"zzz\"]");
    JsonNode report = host.post("without", "").get("report");
    assertThat(report.get("entries")).hasSize(2);
    String key = host.key;

    host.close();
    host = new RunningClassroom(folder.resolve("host.db"));
    host.key = key;

    assertThat(host.get("state").get("report")).isEqualTo(report);
    assertThat(host.call("GET", "worksheet").body()).contains("It croaks");
  }
}
