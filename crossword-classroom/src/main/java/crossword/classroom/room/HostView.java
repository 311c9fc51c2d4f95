package crossword.classroom.room;

import static java.util.Objects.requireNonNullElse;

import crossword.classroom.round.Difficulty;
import crossword.classroom.round.Match;
import crossword.classroom.round.Mode;
import crossword.classroom.round.Ranking;
import crossword.classroom.round.Round;
import crossword.classroom.round.RoundSettings;
import crossword.protocol.ServerFrame;
import crossword.puzzle.export.BoardFrame;
import crossword.server.journal.StoredGame;
import crossword.server.play.GameFrames;
import crossword.server.seat.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The hosted room at one moment, for the host's page and the projector. It holds no guess, and no
 * answer that anyone is still looking for.
 *
 * @param puzzle the title of the next round's; null if there is none
 * @param phase {@code waiting}, {@code playing} or {@code finished}
 * @param mode that of the next round, as are the settings that follow it
 * @param groups the names in each group of the next round
 * @param played null before the first round
 * @param leavers those who have left but keep their place in the standings
 * @param letBackIn those who were removed and may return, until they do. Their phones look here.
 * @param sameAddress for a player, the others who seem to be on the same device
 * @param members those of each team in the standings, even if they have left
 * @param winners empty until the round is over, and if nobody scored
 * @param board only when everyone shares one, and so is {@code turn}
 */
public record HostView(
    String code,
    long classId,
    String className,
    @Nullable String puzzle,
    String phase,
    String mode,
    int teams,
    int group,
    int turnSeconds,
    int minutes,
    boolean hints,
    boolean rotate,
    List<List<String>> groups,
    boolean locked,
    boolean paused,
    int round,
    @Nullable Played played,
    List<Person> people,
    List<String> leavers,
    List<String> removed,
    List<String> letBackIn,
    Map<String, List<String>> sameAddress,
    Map<String, List<String>> members,
    List<ServerFrame.Standings.Leader> standings,
    List<String> winners,
    ServerFrame.@Nullable Board board,
    @Nullable String turn,
    List<Difficulty> hardest) {
  /**
   * {@code moving} is true while their game waits for their seat, and {@code released} while
   * another device may take it.
   */
  public record Person(
      String name, boolean connected, @Nullable String team, boolean moving, boolean released) {}

  /**
   * The latest round.
   *
   * @param entries on one board
   * @param done the share of all the boards' entries that are finished, from 0 to 1
   * @param solution null until the round is over
   */
  public record Played(
      String mode,
      int entries,
      double done,
      @Nullable Integer secondsLeft,
      ServerFrame.@Nullable Board solution) {
    static Played of(Round round) {
      int entries = round.puzzle().entries().size();
      double done =
          round
                  .matches()
                  .map(match -> match.game().progress())
                  .mapToDouble(
                      progress ->
                          IntStream.range(0, entries)
                              .filter(entry -> !progress.isOpen(entry))
                              .count())
                  .average()
                  .orElse(0)
              / entries;
      return new Played(
          round.mode().toString(),
          entries,
          done,
          round.secondsLeft(),
          round.isRunning() ? null : BoardFrame.withAnswers(round.puzzle()));
    }
  }

  static HostView of(String code, HostedClass hosted) {
    ClassSettings settings = hosted.settings();
    RoundSettings next = settings.nextRound();
    List<StoredGame> games = hosted.round().map(Round::games).orElse(List.of());
    Ranking ranking = Ranking.of(games);
    return new HostView(
        code,
        hosted.id(),
        settings.title(),
        hosted
            .nextPuzzle()
            .map(chosen -> requireNonNullElse(chosen.heading().title(), "Crossword"))
            .orElse(null),
        games.isEmpty() ? "waiting" : ranking.over() ? "finished" : "playing",
        next.mode().toString(),
        next.teams(),
        next.group(),
        next.turnSeconds(),
        next.minutes(),
        next.hints(),
        next.rotating(),
        next.mode() == Mode.RACE
            ? List.of()
            : hosted.groups().stream()
                .map(group -> group.stream().map(Roster::nameOf).toList())
                .toList(),
        settings.locked(),
        settings.paused(),
        hosted.roundNumber(),
        hosted.round().map(Played::of).orElse(null),
        hosted.roster().staying().map(player -> person(player, hosted)).toList(),
        hosted.roster().leavers().map(Roster::nameOf).toList(),
        List.copyOf(settings.admissions().removed()),
        List.copyOf(settings.admissions().letBackIn()),
        hosted.roster().sameAddress(),
        hosted.round().map(Round::teams).orElse(Map.of()),
        ranking.ranked().stream().map(Ranking.Line::leader).toList(),
        ranking.winners(),
        hosted.round().flatMap(HostView::commonBoard).orElse(null),
        hosted.sharedMatch().flatMap(HostView::whoseTurn).orElse(null),
        games.isEmpty() ? List.of() : Difficulty.hardestFirst(games));
  }

  private static Optional<ServerFrame.Board> commonBoard(Round round) {
    boolean oneGroup = round.mode() == Mode.TOGETHER && round.matches().count() == 1;
    return (oneGroup ? round.matches().findFirst() : round.sharedMatch())
        .map(match -> GameFrames.board(match.game().progress()));
  }

  private static Person person(Player player, HostedClass hosted) {
    Optional<Match> match = hosted.matchOf(player);
    return new Person(
        Roster.nameOf(player),
        player.isConnected(),
        match.map(own -> own.teamOf(player)).orElse(null),
        match.filter(own -> own.game().awaits(own.table().seatOf(player))).isPresent(),
        hosted.roster().isReleased(player));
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
