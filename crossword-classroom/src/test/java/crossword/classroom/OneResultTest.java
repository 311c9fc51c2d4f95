package crossword.classroom;

import static crossword.classroom.VirtualClassroom.columns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import crossword.classroom.report.ResultList;
import crossword.classroom.room.HostView;
import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Entry;
import crossword.server.VirtualServer;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Phones, the projector and the download must tell one story, whoever comes and goes. */
class OneResultTest {
  @AutoClose private VirtualClassroom room;
  private VirtualServer.Client ada;
  private VirtualServer.Client bob;
  private VirtualServer.Client cy;

  @BeforeEach
  void threeJoin(@TempDir Path folder) throws Exception {
    room = new VirtualClassroom(folder.resolve("host.db"));
    ada = room.join("Ada");
    bob = room.join("Bob");
    cy = room.join("Cy");
  }

  private void adaLeadsARaceAndBobIsSecond() {
    room.command("start");
    room.solve(ada, 1, 0, 1);
    room.solve(bob, 1, 0);
  }

  private void assertWinnerOnScreens(VirtualServer.Client phone, String... winners) {
    assertThat(phone.last(ServerFrame.Standings.class).winners()).containsExactly(winners);
    assertThat(room.view().winners()).containsExactly(winners);
  }

  @Test
  void aRemovalAfterTheRoundChangesNoResult() throws IOException {
    adaLeadsARaceAndBobIsSecond();
    List<String> result =
        columns(room.command("end").download(), "player winner rank points status");

    room.command("remove Ada");

    assertWinnerOnScreens(cy, "Ada");
    assertThat(columns(room.download(), "player winner rank points status")).isEqualTo(result);
  }

  @Test
  void aRemovedLeaderIsMarkedAndWinsNowhere() throws IOException {
    adaLeadsARaceAndBobIsSecond();

    room.command("remove Ada", "end");

    assertWinnerOnScreens(cy, "Bob");
    assertThat(room.view().removed()).containsExactly("Ada");
    assertThat(columns(room.download(), "player winner rank points status"))
        .containsExactly("Ada no  6 removed", "Bob yes 1 3 played", "Cy no 2 0 played");
  }

  @Test
  void aWinnerWhoLeavesBeforeTheEndKeepsTheirPlace() throws IOException {
    adaLeadsARaceAndBobIsSecond();

    room.leave(ada);
    room.command("end");

    assertWinnerOnScreens(cy, "Ada");
    assertThat(bob.last(ServerFrame.Standings.class).rank()).isEqualTo(2);
    assertThat(columns(room.download(), "player winner rank status"))
        .containsExactly("Ada yes 1 left", "Bob no 2 played", "Cy no 3 played");
  }

  @Test
  void leavingAfterTheEndChangesNothingEvenWhenAllHaveGone() throws IOException {
    adaLeadsARaceAndBobIsSecond();
    HostView atTheEnd = room.command("end").view();
    List<String> sheet = columns(room.download(), "player winner rank status");

    Stream.of(ada, bob, cy).forEach(room::leave);

    assertThat(room.view().standings()).hasSize(3).isEqualTo(atTheEnd.standings());
    assertThat(room.view().winners()).containsExactly("Ada");
    assertThat(columns(room.download(), "player winner rank status")).isEqualTo(sheet);
  }

  @Test
  void theHostCanStillRemoveSomeoneWhoHasLeft() {
    adaLeadsARaceAndBobIsSecond();
    room.leave(ada);
    assertThat(room.view().leavers()).containsExactly("Ada");

    room.command("remove Ada", "end");

    assertWinnerOnScreens(cy, "Bob");
  }

  @Test
  void comingBackUnderTheSameNameGivesTheFirstAttemptAndNoNewTable() throws IOException {
    room.command("start");
    room.solve(ada, 1, 0, 1, 2, 3);
    List<ServerFrame.Standings.Leader> standings = room.view().standings();

    for (int i = 0; i < 20; i++) {
      room.leave(ada);
      ada = room.join(i % 2 == 0 ? "ADA" : "Ada");
      assertThat(ada.heard()).startsWith("LOBBY", "BOARD", "SCORE").doesNotContain("PROMPT");
    }

    assertThat(room.view().standings()).isEqualTo(standings);
    assertThat(columns(room.download(), "player points status"))
        .containsExactly("Ada 12 played", "Bob 0 played", "Cy 0 played");
  }

  @Test
  void comingAndGoingUnderNewNamesCannotGrowARoundWithoutEnd() {
    room.command("start");
    for (int i = 0; i < 410; i++) {
      room.server.join("").send(new ClientFrame.Leave());
    }

    assertThat(room.view().standings()).hasSize(400);
    assertThat(room.join("Di").heard()).contains("LOBBY").doesNotContain("BOARD");
  }

  @Test
  void afterClearingTheNextClassStartsFromRoundOneAndTheLastIsKept() throws IOException {
    adaLeadsARaceAndBobIsSecond();
    String code = room.command("class 7b", "end", "start", "clear").view().code();
    room.restart();
    VirtualServer.Client di = room.join("Di");
    room.command("start");
    room.solve(di, 1, 0);

    assertThat(room.command("end").view())
        .extracting(HostView::round, HostView::code)
        .containsExactly(1, code);
    assertThat(columns(room.download(), "class round player winner"))
        .containsExactly("Class 2 1 Di yes");
    List<String> listed = new ArrayList<>();
    Archive.forEachRound(room.data, id -> true, round -> listed.addAll(ResultList.lines(round)));
    assertThat(listed).hasSize(7).first().asString().endsWith("7b, round 1  Ada 6");
  }

  @Test
  void atTablesALeaderWhoLeavesWinsEverywhereAndAnotherTablesBestDoesNot() throws IOException {
    room.join("Di");
    room.command("mode tables", "start");
    room.solve(ada, 1, 0, 1);
    room.solve(bob, 1, 0);

    room.leave(ada);
    room.command("end");

    assertWinnerOnScreens(bob, "Ada");
    assertThat(cy.last(ServerFrame.Score.class).winners()).as("Ada's seat").containsExactly(1);
    assertThat(columns(room.download(), "player winner"))
        .containsExactly("Ada yes", "Cy no", "Bob no", "Di no");
  }

  @Test
  void atTablesARemovedLeaderIsNoWinnerInScore() {
    room.command("mode tables", "start");
    room.solve(ada, 1, 0, 1);
    room.command("remove Ada");
    room.solve(bob, 4, 2);

    room.command("end");

    assertThat(cy.last(ServerFrame.Score.class).winners()).as("Bob's seat").containsExactly(2);
    assertWinnerOnScreens(bob, "Bob");
  }

  @Test
  void everyMemberOfATeamHasARowAndAnEmptyTeamHasNone() throws IOException {
    room.command("mode teams", "teams 5", "start");
    room.solve(ada, 1, 0);
    room.command("end", "teams 2", "start");
    room.join("Di");
    room.command("skip");
    room.solve(cy, 2, 0);

    room.command("end");

    assertThat(columns(room.download(), "round seat player correct points winner"))
        .containsExactly(
            "1 Red team Ada 1 3 yes",
            "1 Blue team Bob 0 0 no",
            "1 Green team Cy 0 0 no",
            "2 Red team Ada 0 3 yes",
            "2 Red team Cy 1 3 yes",
            "2 Blue team Bob 0 0 no",
            "2 Blue team Di 0 0 no");
  }

  @Test
  void theWinnerIsNamedAfterScoreEvenIfTheLastCommitIsSlow() {
    room.command("mode teams", "start");
    room.solve(ada, 1, 0, 1, 2);
    Entry last = VirtualClassroom.PUZZLE.entries().get(3);

    ada.send(
        new ClientFrame.Guess(
            last.label().direction(), last.label().number(), last.answer().text(), 4, null));
    room.server.network.advance(Duration.ofSeconds(1));
    room.settle();

    assertThat(bob.heard()).containsSubsequence("SCORE", "STANDINGS").containsOnlyOnce("REVIEW");
  }

  @Test
  void comingBackForTheNextRoundDoesNotRewriteTheLast() throws IOException {
    room.command("mode teams", "start");
    room.leave(bob);
    room.solve(ada, 1, 0, 1, 2, 3);

    room.join("Bob");

    assertThat(columns(room.download(), "player status")).contains("Bob left");
  }

  @Test
  void aRoundInWhichNobodyScoredHasNoWinner() throws IOException {
    room.command("start", "end");

    assertWinnerOnScreens(cy);
    assertThat(columns(room.download(), "winner")).containsOnly("no");
  }

  @Test
  void aPausedRoundOfTeamsComesBackFromItsFile() throws IOException {
    room.command("mode teams", "start");
    room.solve(ada, 1, 0);
    room.command("pause");
    cy.frames();

    room.restart();
    List<ServerFrame> frames = room.server.join("'token':'" + cy.token + "'").frames();

    assertThat(((ServerFrame.Lobby) frames.get(0)).players())
        .extracting("name", "members", "correct")
        .containsExactly(
            tuple("Red team", List.of("Ada", "Cy"), 1), tuple("Blue team", List.of("Bob"), 0));
    assertThat(frames).endsWith(new ServerFrame.Pause(true));
  }

  @Test
  void twoHundredRaceAndHearTheStandingsInBatches() {
    List<VirtualServer.Client> others =
        Stream.generate(() -> room.server.join("")).limit(197).toList();
    assertThat(room.join("One too many").heard()).containsExactly("game_full");
    room.command("start");
    others.get(0).frames();

    others.forEach(client -> client.guess("across", 1, "cat"));
    room.settle();

    assertThat(others.get(0).heard()).containsOnlyOnce("STANDINGS", "RESULT");
  }
}
