package crossword.classroom;

import static crossword.classroom.VirtualClassroom.columns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Groups on shared boards, and what a host can do about who plays with whom and for how long. */
class TogetherTest {
  @AutoClose private VirtualClassroom room;
  private VirtualServer.Client ada;
  private VirtualServer.Client bob;
  private VirtualServer.Client cy;
  private VirtualServer.Client di;

  @BeforeEach
  void fourJoin(@TempDir Path folder) throws Exception {
    room = new VirtualClassroom(folder.resolve("host.db"));
    ada = room.join("Ada");
    bob = room.join("Bob");
    cy = room.join("Cy");
    di = room.join("Di");
    room.command("mode together");
  }

  private void pass(int seconds) {
    room.server.network.advance(Duration.ofSeconds(seconds));
    room.settle();
  }

  @Test
  void groupsAreRankedAsWholesAndEachMemberHasARow() throws IOException {
    room.command("group 2", "start");
    room.solve(ada, 1, 0);
    room.solve(bob, 1, 0);
    room.solve(di, 1, 1);
    room.command("end");

    assertThat(cy.last(ServerFrame.Standings.class))
        .extracting("rank", "of", "points", "winners")
        .containsExactly(2, 2, 3, List.of("Blue team"));
    assertThat(columns(room.download(), "seat player correct points winner"))
        .containsExactly(
            "Red team Ada 1 3 no",
            "Red team Cy 0 3 no",
            "Blue team Bob 1 6 yes",
            "Blue team Di 1 6 yes");
  }

  @Test
  void inOneGroupOfEveryoneThePlayersAreRanked() {
    room.command("group 0", "start");
    room.solve(ada, 1, 0);
    room.solve(bob, 1, 1, 2, 3);

    assertThat(room.view().winners()).containsExactly("Bob");
    assertThat(room.view().standings())
        .extracting("name", "points")
        .startsWith(tuple("Bob", 9), tuple("Ada", 3));
  }

  @Test
  void afterARestartEachSeatGoesOnWithItsOwnTurnAndItsTeam() throws IOException {
    room.command("group 2", "start");
    room.solve(bob, 1, 0, 1);
    room.solve(di, 1, 2);
    di.frames();

    room.restart();
    VirtualServer.Client back = room.server.join("'token':'" + di.token + "'");
    room.settle();

    assertThat(back.frames())
        .contains(ServerFrame.Prompt.guess(2, 2, null))
        .first()
        .extracting("team", "round", "moved")
        .containsExactly("Blue team", 1, 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"together", "tables"})
  void aLatecomerJoinsAGroupThoughAllAreFull(String mode) throws IOException {
    room.leave(di);
    room.command("mode " + mode, "group 3", "start");

    assertThat(room.join("Ed").last(ServerFrame.Lobby.class).players())
        .extracting("name")
        .containsExactly("Ada", "Bob", "Cy", "Ed");
  }

  @Test
  void theHostsGroupsLastUntilTheSeatingChanges() throws IOException {
    assertThat(room.command("group 2", "move 2 Ada", "move 1 Di").view().groups())
        .containsExactly(List.of("Cy", "Di"), List.of("Ada", "Bob"));
    room.restart();
    room.join("Ed");

    assertThat(room.view().groups())
        .containsExactly(List.of("Cy", "Di", "Ed"), List.of("Ada", "Bob"));
    assertThat(room.command("start").view().people())
        .extracting("team")
        .containsExactly("Blue team", "Blue team", "Red team", "Red team", "Red team");
    assertThat(room.command("group 0").view().groups()).hasSize(1);
  }

  @Test
  void shufflingGivesOtherGroupsOfTheSameSizes() {
    room.command("group 2");

    assertThat(
            IntStream.range(0, 8)
                .mapToObj(seed -> room.command("regroup " + seed * 7919).view().groups())
                .distinct())
        .hasSizeGreaterThan(2)
        .allSatisfy(groups -> assertThat(groups).extracting(List::size).containsExactly(2, 2));
  }

  @Test
  void theClockStandsStillInAPauseAndWhileTheServerIsDown() throws IOException {
    room.command("minutes 2", "start");
    pass(28);
    room.command("pause");
    pass(600);
    assertThat(room.command("resume").view().played().secondsLeft()).isEqualTo(89);
    pass(18);
    room.solve(ada, 1, 0);
    pass(30);

    int left = room.view().played().secondsLeft();
    room.restart();
    assertThat(room.view().played().secondsLeft()).isBetween(left, left + 1).isLessThan(42);
    pass(room.view().played().secondsLeft() - 2);
    assertThat(room.view().phase()).isEqualTo("playing");
    pass(1);
    assertThat(room.view().winners()).containsExactly("Ada");
  }

  @Test
  void thoseWhoHaveBeenAwayForAMinuteDoNotHoldTheRoundOpen() {
    room.command("mode race", "start");
    Stream.of(bob, cy).forEach(VirtualServer.Client::close);
    room.solve(ada, 1, 0, 1, 2, 3);
    pass(100);
    assertThat(room.view().phase()).as("Di is still playing").isEqualTo("playing");

    di.close();
    room.commitAll();
    pass(57);
    assertThat(room.view().phase()).isEqualTo("playing");
    pass(3);
    assertThat(ada.last(ServerFrame.Standings.class).winners()).containsExactly("Ada");
  }

  @Test
  void aRoundWaitsIfEveryoneIsAway() {
    room.command("mode race", "start");
    room.solve(ada, 1, 0, 1, 2, 3);
    Stream.of(ada, bob, cy, di).forEach(VirtualServer.Client::close);
    room.commitAll();
    pass(600);

    assertThat(room.view().phase()).isEqualTo("playing");
  }

  @Test
  void wordsToLearnWaitUntilTheRoundIsOverForEveryoneAndComeAgainOnReturn() {
    room.command("mode race", "start");
    room.solve(ada, 1, 0, 1, 2, 3);
    assertThat(ada.heard()).doesNotContain("REVIEW");
    assertThat(room.view().played().solution()).isNull();
    bob.frames();
    bob.close();

    room.command("end");
    VirtualServer.Client back = room.server.join("'token':'" + bob.token + "'");
    room.settle();

    assertThat(ada.last(ServerFrame.Review.class).entries()).isEmpty();
    assertThat(back.last(ServerFrame.Review.class).entries()).hasSize(4);
  }
}
