package crossword.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.classroom.report.RoundSummary;
import crossword.classroom.room.HostView;
import crossword.protocol.ServerFrame;
import crossword.server.VirtualServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who gets a seat, and that nothing later rewrites a round. */
class FairClassTest {

  @AutoClose private VirtualClassroom room;

  @BeforeEach
  void open(@TempDir Path folder) throws Exception {
    room = new VirtualClassroom(folder.resolve("host.db"));
  }

  private static boolean isSeated(VirtualServer.Client client) {
    return client.frames().stream().anyMatch(ServerFrame.Lobby.class::isInstance);
  }

  private List<VirtualServer.Client> fill(int count) {
    List<VirtualServer.Client> clients =
        IntStream.range(0, count).mapToObj(i -> room.server.join("'name':'P" + i + "'")).toList();
    room.settle();
    return clients;
  }

  @Test
  void seatsThatNeverPlayedAndAreAwayMakeRoomButOneThatPlayedStays() throws IOException {
    VirtualServer.Client ada = room.join("Ada");
    room.command("start").solve(ada, 1, 0);
    room.command("end", "start", "end");
    ada.close();
    List<VirtualServer.Client> others = fill(199);
    assertThat(isSeated(room.join("Bob"))).as("while all the others are here").isFalse();

    others.get(7).close();

    assertThat(isSeated(room.join("Bob"))).isTrue();
    assertThat(isSeated(room.join("Cy"))).isFalse();
    assertThat(room.view().people())
        .extracting(HostView.Person::name)
        .contains("Ada")
        .doesNotContain("P7");
  }

  @Test
  void aNewPhoneGetsInToAFullClassAfterARestartThoughTheOldOneIsBack() throws IOException {
    String token = ((ServerFrame.Lobby) room.join("Ada").frames().get(0)).token();
    fill(199);
    room.command("release Ada", "lock on");
    room.restart();
    room.server.join("'token':'" + token + "'");
    room.settle();

    assertThat(isSeated(room.join("Ada"))).isTrue();
    assertThat(room.view().people()).hasSize(200).noneMatch(HostView.Person::released);
  }

  @Test
  void aNewNameAfterARoundStartsAClassWithThoseWhoAreHere() throws IOException {
    VirtualServer.Client ada = room.join("Ada");
    long first = room.command("class 7A", "start", "end").view().classId();
    ada.close();
    room.join("Bob");

    room.command("class 7B", "start", "end");

    assertThat(VirtualClassroom.columns(room.download(), "class round player"))
        .containsExactly("7B 1 Bob");
    assertThat(RoundSummary.allIn(room.data))
        .extracting(RoundSummary::className)
        .containsExactly("7B", "7A");
    room.command("rename-class " + first + " 7 A");
    assertThat(RoundSummary.allIn(room.data))
        .extracting(RoundSummary::className)
        .containsExactly("7B", "7 A");
  }

  @Test
  void aLatecomerDoesNotWinATie() {
    VirtualServer.Client ada = room.join("Ada");
    room.command("start");
    room.server.network.advance(Duration.ofSeconds(30));
    room.solve(ada, 1, 0);
    room.solve(room.join("Late"), 1, 0);

    assertThat(room.command("end").view().winners()).containsExactly("Ada");
  }

  @Test
  void theTeamsTakeTurnsAtOpening() {
    fill(2);
    room.command("mode teams");

    assertThat(Stream.generate(() -> room.command("end", "start").view().turn()).limit(3))
        .containsExactly("Red team", "Blue team", "Red team");
  }

  @Test
  void wrongCodesAreSlowedDownAndMeanwhileARightOneTellsNothing() {
    String right = "'room':'" + room.view().code() + "'";
    for (int i = 0; i < 10; i++) {
      assertThat(room.server.join("'room':'AAAA'").frames().toString()).contains("no_such_room");
    }

    assertThat(room.server.join(right).frames().toString())
        .contains("rate_limited", "Try again in 6 s");
    assertThat(isSeated(room.join("Ada"))).as("with no code").isTrue();
    room.server.network.advance(Duration.ofSeconds(6));
    VirtualServer.Client patient = room.server.join(right);
    room.settle();
    assertThat(isSeated(patient)).isTrue();
  }
}
