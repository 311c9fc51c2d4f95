package crossword.server.room;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.journal.Journal;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Seeded evenings of joining, dropping, leaving and rematches. -Dgames=N plays more. */
class EveningSimulationTest {
  /** Someone who believes only what the frames say. */
  private static final class Friend {
    VirtualServer.Client client;
    String token;
    boolean tookAnyRoom;

    /** Their total after each game of the present series, as far as they heard it. */
    final Map<Integer, Integer> totals = new HashMap<>();

    ServerFrame.Lobby lobby;
  }

  @Test
  @Timeout(value = 20, unit = TimeUnit.MINUTES)
  void totalsAddUpStrangersStayOutAndEveryRoomClosesInTheEnd() {
    int totalsChecked = 0;
    for (int seed = 0; seed < Integer.getInteger("games", 20); seed++) {
      ServerOptions options = new ServerOptions().rooms(1 + seed % 3).maxRate(0);
      try (VirtualServer server = new VirtualServer(options, Journal.NONE, List.of())) {
        totalsChecked += new Evening(server, new Random(seed)).play();
      } catch (AssertionError fault) {
        throw new AssertionError("seed " + seed, fault);
      }
    }
    assertThat(totalsChecked).isPositive();
  }

  private static final class Evening {
    private final VirtualServer server;
    private final Random random;
    private final List<Friend> friends = Stream.generate(Friend::new).limit(4).toList();
    private final Set<String> privateCodes = new HashSet<>();
    private final Set<Friend> openingPrivate = new HashSet<>();
    private int totalsChecked;

    Evening(VirtualServer server, Random random) {
      this.server = server;
      this.random = random;
    }

    int play() {
      for (int step = 0; step < 250; step++) {
        Friend friend = friends.get(random.nextInt(friends.size()));
        if (friend.client != null && friend.client.channel.isOpen()) {
          act(friend);
        } else {
          connect(friend);
        }
        friends.stream()
            .filter(each -> each.client != null)
            .forEach(each -> each.client.frames().forEach(frame -> hear(each, frame)));
      }
      friends.forEach(friend -> friend.client.close());
      server.network.advance(Duration.ofMinutes(11));
      assertThat(server.directory.isEmpty()).isTrue();
      assertThat(server.lines).noneMatch(line -> line.contains("failed"));
      return totalsChecked;
    }

    private void connect(Friend friend) {
      int dice = random.nextInt(10);
      friend.tookAnyRoom = false;
      openingPrivate.remove(friend);
      if (friend.token != null && dice < 8) {
        friend.client =
            server
                .connect()
                .send(
                    dice < 2
                        ? ClientFrame.Join.returning(friend.token)
                        : ClientFrame.Join.rematch(friend.token, dice > 2));
      } else {
        boolean wantsPrivate = random.nextInt(5) == 0;
        friend.tookAnyRoom = !wantsPrivate;
        if (wantsPrivate) {
          openingPrivate.add(friend);
        }
        friend.client =
            server.join(
                "'name':'Sam','players':" + (1 + random.nextInt(3)) + ",'private':" + wantsPrivate);
      }
    }

    private void act(Friend friend) {
      switch (random.nextInt(16)) {
        case 0 -> friend.client.close();
        case 1 -> friend.client.send(new ClientFrame.Leave());
        case 2 -> friend.client.send(new ClientFrame.Ping());
        case 3 -> server.network.advance(Duration.ofSeconds(random.nextInt(40)));
        case 4 -> friend.client.send(ClientFrame.Join.as(null, 2));
        case 5, 6, 7, 8, 9 -> friend.client.guess("across", 1, "cat");
        case 10 -> friend.client.guess("down", 1, "cod");
        default -> friend.client.guess("down", 1, "cow");
      }
    }

    private void hear(Friend friend, ServerFrame frame) {
      if (frame instanceof ServerFrame.Lobby lobby) {
        if (!lobby.token().equals(friend.token)) {
          friend.totals.clear();
        }
        friend.token = lobby.token();
        friend.lobby = lobby;
        if (openingPrivate.remove(friend)) {
          assertThat(lobby.players()).hasSize(1);
          privateCodes.add(lobby.room());
        }
        assertThat(friend.tookAnyRoom && privateCodes.contains(lobby.room()))
            .as("a stranger in a private room")
            .isFalse();
        assertThat(lobby.players())
            .extracting(ServerFrame.Lobby.Seat::name)
            .doesNotHaveDuplicates();
      } else if (frame instanceof ServerFrame.Score score) {
        ServerFrame.Score.Line own = score.scores().get(friend.lobby.you() - 1);
        int game = requireNonNullElse(friend.lobby.game(), 1);
        if (friend.totals.containsKey(game - 1)) {
          assertThat(own.total()).isEqualTo(friend.totals.get(game - 1) + own.correct());
          totalsChecked++;
        }
        friend.totals.put(game, requireNonNullElse(own.total(), own.correct()));
      }
    }
  }
}
