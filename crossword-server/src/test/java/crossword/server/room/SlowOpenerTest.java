package crossword.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.journal.Journal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One client sits at "How many players?". */
class SlowOpenerTest {
  private static VirtualServer withRooms(int rooms) {
    return new VirtualServer(new ServerOptions().rooms(rooms), Journal.NONE, List.of());
  }

  @Test
  void aJoinWithPlayersOpensItsOwnRoomAtOnceAndTheNextFillsThat() {
    try (VirtualServer server = withRooms(9)) {
      VirtualServer.Client slow = server.join("");

      assertThat(server.join("'players':2").heard()).containsExactly("LOBBY");
      assertThat(server.join("").heard()).containsExactly("LOBBY", "BOARD", "PROMPT");
      assertThat(slow.heard()).containsExactly("PROMPT");
    }
  }

  @Test
  void othersWaitTenSecondsInAllHoweverManyChoosersComeAndGo() {
    try (VirtualServer server = withRooms(9)) {
      VirtualServer.Client slow = server.join("");
      server.join("");
      List<VirtualServer.Client> others = List.of(server.join(""), server.join(""));
      server.network.advance(Duration.ofSeconds(6));
      slow.close();
      server.network.advance(Duration.ofMillis(3_999));
      assertThat(others).allMatch(other -> other.heard().isEmpty());

      server.network.advance(Duration.ofMillis(1));

      assertThat(others).allSatisfy(other -> assertThat(other.heard()).containsExactly("PROMPT"));
    }
  }

  @Test
  void withEveryRoomTakenTheyWaitUntilOneIsFree() {
    try (VirtualServer server = withRooms(2)) {
      VirtualServer.Client solo = server.join("'players':1");
      server.join("");
      VirtualServer.Client late = server.join("'players':1");
      server.network.advance(Duration.ofSeconds(30));
      assertThat(late.heard()).isEmpty();

      solo.send(new ClientFrame.Leave());
      server.network.advance(Duration.ofSeconds(1));

      assertThat(late.heard()).containsExactly("LOBBY", "BOARD", "PROMPT");
    }
  }
}
