package crossword.classroom.room;

import crossword.classroom.round.HostedLobby;
import crossword.classroom.round.Ranking;
import crossword.classroom.round.Round;
import crossword.classroom.round.RoundSettings;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.RoomTimer;
import crossword.server.seat.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sends a class its LOBBY, STANDINGS and REVIEW frames, in batches. If two hundred players each
 * heard of every arrival and every point at once, the server would have time for nothing else.
 */
final class ClassNews {
  private static final Duration BATCH = Duration.ofMillis(400);
  private static final int LEADERS = 10;

  private final String code;
  private final Outbox outbox;
  private final Supplier<HostedClass> currentClass;
  private final RoomTimer timer;

  /** The round whose REVIEW each connection has had. */
  private final Map<Connection, Integer> reviewedRounds = new WeakHashMap<>();

  private boolean rosterChanged;
  private @Nullable RoundStarter starter;

  ClassNews(String code, RoomLoop loop, Outbox outbox, Supplier<HostedClass> currentClass) {
    this.code = code;
    this.outbox = outbox;
    this.currentClass = currentClass;
    timer = new RoomTimer(loop);
  }

  /** From now on, each batch also looks whether a round should start. */
  void setStarter(RoundStarter byItself) {
    starter = byItself;
    rosterChanged();
  }

  HostedLobby.NextRound nextRound() {
    return starter == null ? HostedLobby.NextRound.BY_THE_HOST : starter.forLobby();
  }

  /** Its rounds count from 1 again. */
  void newClass() {
    reviewedRounds.clear();
    rosterChanged();
  }

  void rosterChanged() {
    rosterChanged = true;
    standingsChanged();
  }

  void standingsChanged() {
    timer.start(BATCH, this::send);
  }

  private void send() {
    HostedClass hosted = currentClass.get();
    rosterChanged |= starter != null && starter.review();
    if (rosterChanged) {
      rosterChanged = false;
      sendLobbies(hosted);
    }
    hosted.round().ifPresent(round -> sendStandings(round, hosted.roster()));
  }

  private void sendLobbies(HostedClass hosted) {
    hosted.round().stream()
        .flatMap(Round::matches)
        .forEach(match -> match.sendLobby(match.table().audience()));
    List<Connection> unseated = new ArrayList<>();
    hosted
        .roster()
        .staying()
        .filter(player -> hosted.matchOf(player).isEmpty())
        .flatMap(player -> Stream.ofNullable(player.connection()))
        .forEach(unseated::add);
    if (hosted.sharedMatch().isEmpty()) {
      unseated.addAll(hosted.roster().spectators());
    }
    sendWholeClass(unseated);
  }

  /** Sends the LOBBY of someone who is at no table. It lists the whole class. */
  void sendWholeClass(List<Connection> receivers) {
    HostedClass hosted = currentClass.get();
    Table everyone = Table.of(hosted.roster().staying().toList());
    RoundSettings next = hosted.settings().nextRound();
    new HostedLobby(code, next.mode().toString(), null, null, next.hints(), nextRound())
        .send(outbox, receivers, everyone, seat -> 0);
  }

  private void sendStandings(Round round, Roster roster) {
    Ranking ranking = Ranking.of(round.games());
    List<ServerFrame.Standings.Leader> leaders =
        ranking.ranked().stream().limit(LEADERS).map(Ranking.Line::leader).toList();
    Boolean over = ranking.over() ? true : null;
    List<String> winners = ranking.over() ? ranking.winners() : null;
    int of = ranking.ranked().size();
    Integer seconds = round.secondsLeft();
    Boolean paused = round.isPaused() ? true : null;
    ServerFrame.Standings unranked =
        new ServerFrame.Standings(null, of, leaders, over, winners, null, seconds, paused);
    for (Player player : roster.all()) {
      Connection connection = player.connection();
      if (connection != null) {
        outbox.send(
            connection,
            round
                .matchOf(player)
                .map(match -> ranking.lineOf(match.gameId(), match.table().seatOf(player)))
                .map(
                    own ->
                        new ServerFrame.Standings(
                            own.rank(), of, leaders, over, winners, own.points(), seconds, paused))
                .orElse(unranked));
      }
    }
    outbox.broadcast(roster.spectators(), new SharedFrame(unranked));
    if (ranking.over()) {
      sendReviews(round, roster);
    }
  }

  private void sendReviews(Round round, Roster roster) {
    for (Player player : roster.all()) {
      Connection connection = player.connection();
      if (connection != null
          && !Objects.equals(reviewedRounds.put(connection, round.number()), round.number())) {
        round
            .matchOf(player)
            .ifPresent(match -> outbox.send(connection, match.wordsToLearn(player)));
      }
    }
  }
}
