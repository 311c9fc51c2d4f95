package crossword.classroom.room;

import crossword.classroom.round.Difficulty;
import crossword.classroom.round.Match;
import crossword.classroom.round.Ranking;
import crossword.classroom.round.Round;
import crossword.protocol.ServerFrame;
import crossword.server.journal.StoredGame;
import crossword.server.play.GameFrames;
import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The hosted room at one moment, for the host's page and the projector. It holds no guess, and no
 * answer that anyone is still looking for.
 *
 * @param phase {@code waiting}, {@code playing} or {@code finished}
 * @param mode that of the next round, as are {@code teams} and {@code turnSeconds}
 * @param leavers those who have left but keep their place in the standings
 * @param winners empty until the round is over, and if nobody scored
 * @param board only when everyone shares one, and so is {@code turn}
 */
public record HostView(
    String code,
    String className,
    String phase,
    String mode,
    int teams,
    int turnSeconds,
    boolean paused,
    int round,
    List<Person> people,
    List<String> leavers,
    List<String> removed,
    List<ServerFrame.Standings.Leader> standings,
    List<String> winners,
    ServerFrame.@Nullable Board board,
    @Nullable String turn,
    List<Difficulty> hardest) {
  /** {@code moving} is true while their game waits for their seat. */
  public record Person(String name, boolean connected, @Nullable String team, boolean moving) {}

  static HostView of(String code, HostedClass hosted) {
    ClassSettings settings = hosted.settings();
    List<StoredGame> games = hosted.round().map(Round::games).orElse(List.of());
    Ranking ranking = Ranking.of(games);
    return new HostView(
        code,
        settings.title(),
        games.isEmpty() ? "waiting" : ranking.over() ? "finished" : "playing",
        settings.nextRound().mode().toString(),
        settings.nextRound().teams(),
        settings.nextRound().turnSeconds(),
        settings.paused(),
        hosted.roundNumber(),
        hosted.roster().staying().map(player -> person(player, hosted.matchOf(player))).toList(),
        hosted.roster().leavers().map(Roster::nameOf).toList(),
        settings.removed(),
        ranking.ranked().stream().map(Ranking.Line::leader).toList(),
        ranking.winners(),
        hosted.sharedMatch().map(match -> GameFrames.board(match.game().progress())).orElse(null),
        hosted.sharedMatch().flatMap(HostView::whoseTurn).orElse(null),
        games.isEmpty() ? List.of() : Difficulty.hardestFirst(games));
  }

  private static Person person(Player player, Optional<Match> match) {
    return new Person(
        Roster.nameOf(player),
        player.isConnected(),
        match
            .map(Match::table)
            .filter(Table::hasTeams)
            .map(table -> table.name(table.seatOf(player)))
            .orElse(null),
        match.filter(own -> own.game().awaits(own.table().seatOf(player))).isPresent());
  }

  private static Optional<String> whoseTurn(Match match) {
    return match
        .table()
        .seatNumbers()
        .filter(match.game()::awaits)
        .mapToObj(match.table()::name)
        .findFirst();
  }
}
