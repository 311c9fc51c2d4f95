package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.server.game.Game;
import crossword.server.view.GameFrames;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The endings of recent games, for players who come back just too late. Its owner guards it. */
final class Farewells {

  private static final int MOST = 30_000;

  record Farewell(String code, Game game, List<String> names) {
    ServerFrame.Score score() {
      return GameFrames.score(game, names, false);
    }
  }

  private record Claim(int seat, Farewell farewell, long until) {}

  private final Map<String, Claim> byTokenHash = new LinkedHashMap<>();

  void keep(String tokenHash, int seat, Farewell farewell, long endedAt) {
    byTokenHash.put(tokenHash, new Claim(seat, farewell, endedAt + Rooms.ENDINGS_KEPT.toMillis()));
    expire(endedAt);
  }

  void expire(long now) {
    Iterator<Claim> oldest = byTokenHash.values().iterator();
    while (oldest.hasNext() && (oldest.next().until() <= now || byTokenHash.size() > MOST)) {
      oldest.remove();
    }
  }

  /** Returns LOBBY, BOARD and SCORE for a token that still has a claim to them. */
  Optional<ServerFrame[]> framesFor(String token, long now) {
    return Optional.ofNullable(byTokenHash.get(Player.hash(token)))
        .filter(claim -> claim.until() > now)
        .map(
            claim -> {
              Farewell farewell = claim.farewell();
              ServerFrame.Score score = farewell.score();
              List<ServerFrame.Lobby.Seat> roster =
                  score.scores().stream()
                      .map(
                          line ->
                              new ServerFrame.Lobby.Seat(
                                  line.player(),
                                  line.name(),
                                  line.player() == claim.seat(),
                                  line.correct(),
                                  null,
                                  null))
                      .toList();
              return new ServerFrame[] {
                new ServerFrame.Lobby(
                    farewell.code(), claim.seat(), token, roster.size(), roster, null, null),
                GameFrames.board(farewell.game()),
                score
              };
            });
  }
}
