package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.server.game.Progress;
import crossword.server.play.GameFrames;
import crossword.server.seat.Player;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How recent games ended, for a player who reconnects just after their room has closed. */
public final class RecentEndings {
  public static final Duration KEPT_FOR = Duration.ofMinutes(10);
  private static final int MAX_TOKENS = 30_000;

  /** {@code at} is when the game ended, in milliseconds since 1970. */
  record Ending(String code, Progress progress, List<String> names, long at) {}

  private record SeatInEnding(int seat, Ending ending) {}

  private final InstantSource clock;

  /** Oldest first. */
  private final Map<String, SeatInEnding> byTokenHash = new LinkedHashMap<>();

  RecentEndings(InstantSource clock) {
    this.clock = clock;
  }

  synchronized void add(String tokenHash, int seat, Ending ending) {
    byTokenHash.put(tokenHash, new SeatInEnding(seat, ending));
    forgetOld();
  }

  synchronized void forgetOld() {
    Iterator<SeatInEnding> oldest = byTokenHash.values().iterator();
    while (oldest.hasNext() && (isOld(oldest.next().ending()) || byTokenHash.size() > MAX_TOKENS)) {
      oldest.remove();
    }
  }

  private boolean isOld(Ending ending) {
    return clock.millis() >= ending.at() + KEPT_FOR.toMillis();
  }

  /** Returns LOBBY, BOARD and SCORE for the token of a recent game, and an ERROR for any other. */
  synchronized ServerFrame[] framesFor(String token) {
    SeatInEnding found = byTokenHash.get(Player.hash(token));
    if (found == null || isOld(found.ending())) {
      return new ServerFrame[] {Room.BAD_TOKEN};
    }
    Ending ending = found.ending();
    ServerFrame.Score score = GameFrames.finalScore(ending.progress(), ending.names());
    List<ServerFrame.Lobby.Seat> roster = new ArrayList<>();
    for (ServerFrame.Score.Line line : score.scores()) {
      boolean connected = line.player() == found.seat();
      roster.add(
          new ServerFrame.Lobby.Seat(
              line.player(), line.name(), connected, line.correct(), null, null));
    }
    return new ServerFrame[] {
      new ServerFrame.Lobby(ending.code(), found.seat(), token, roster.size(), roster, null, null),
      GameFrames.board(ending.progress()),
      score
    };
  }
}
