package crossword.server.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.store.Archive;
import crossword.server.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostedRoomTest {
  @Test
  void aPausedRoundOfTeamsComesBackFromItsFile(@TempDir Path folder) throws Exception {
    List<Change> written = new ArrayList<>();
    AtomicLong ids = new AtomicLong();
    String token;
    try (VirtualServer server =
        new VirtualServer(
            new ServerOptions(),
            new Journal() {
              @Override
              public long nextId() {
                return ids.incrementAndGet();
              }

              @Override
              public void write(List<Change> changes, Consumer<Boolean> done) {
                done.accept(written.addAll(changes));
              }
            })) {
      Host host = server.rooms.host(null);
      host.prepare(VirtualServer.PETS, "desk");
      List<VirtualServer.Client> clients =
          Stream.of("Ada", "Bob", "Cy").map(name -> server.join("'name':'" + name + "'")).toList();
      host.command("mode", "teams");
      host.command("start", "");
      token = clients.get(2).last(ServerFrame.Lobby.class).token();
      clients.get(0).send(new ClientFrame.Guess(Direction.ACROSS, 1, "cat", 1));
      host.command("pause", "");
      server.network.settle();
    }
    try (Store store = new Store(folder.resolve("host.db"), 0)) {
      store.write(written, safe -> {});
    }

    try (VirtualServer server = new VirtualServer()) {
      server.rooms.host(Archive.read(folder.resolve("host.db")).get(0));
      List<ServerFrame> frames = server.join("'token':'" + token + "'").frames();

      assertThat(((ServerFrame.Lobby) frames.get(0)).players())
          .extracting("name", "members", "correct")
          .containsExactly(
              tuple("Red team", List.of("Ada", "Cy"), 1), tuple("Blue team", List.of("Bob"), 0));
      assertThat(frames).endsWith(new ServerFrame.Pause(true));
    }
  }

  @Test
  void twoHundredRaceAndHearTheStandingsInBatches() {
    try (VirtualServer server = new VirtualServer()) {
      Host host = server.rooms.host(null);
      host.prepare(VirtualServer.PETS, "");
      List<VirtualServer.Client> clients =
          Stream.generate(() -> server.join("")).limit(200).toList();
      assertThat(server.join("").heard()).containsExactly("game_full");
      host.command("start", "");
      server.network.settle();
      clients.forEach(client -> client.guess("across", 1, "cat"));
      server.network.advance(Duration.ofSeconds(1));

      assertThat(clients.get(199).heard()).containsOnlyOnce("STANDINGS", "RESULT");
    }
  }
}
