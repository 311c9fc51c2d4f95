package crossword.classroom.round;

import crossword.protocol.ServerFrame;
import crossword.puzzle.Label;
import crossword.server.game.Move;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredSeat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The result of a round. It is worked out from the journal alone, and every screen and download
 * shows it, so they cannot disagree.
 *
 * <ul>
 *   <li>Most points rank first. Fewest hints and then least time settle a tie. In a round that was
 *       stored without grades, an entry is one point, and only a race settles ties.
 *   <li>Groups that play together are ranked as wholes, unless there is only one.
 *   <li>A player who left keeps their place.
 *   <li>A seat has no rank if the host removed everyone in it, or if nobody ever sat in it.
 *   <li>The winners are the seats ranked first, once the round is over, if they scored at all.
 * </ul>
 *
 * @param ranked the seats that have a rank, best first
 * @param unranked all other seats, whose {@code rank} is 0
 * @param over whether every game of the round has ended
 */
public record Ranking(List<Line> ranked, List<Line> unranked, boolean over) {
  private static final int WHOLE_TABLE = 0;

  /**
   * How one seat did, or with seat 0 a whole table.
   *
   * @param rank counts from 1; seats that tie share one
   * @param millis from the start of its game to its latest point
   */
  public record Line(
      long game, int seat, String name, int rank, int points, int correct, int hints, long millis) {
    private Line withRank(int place) {
      return new Line(game, seat, name, place, points, correct, hints, millis);
    }

    public int seconds() {
      return (int) (millis / 1000);
    }

    public ServerFrame.Standings.Leader leader() {
      return new ServerFrame.Standings.Leader(rank, name, correct, hints, seconds(), points);
    }
  }

  private static final Comparator<Line> BY_POINTS =
      Comparator.comparingInt(Line::points).reversed();
  private static final Comparator<Line> SETTLING_TIES =
      BY_POINTS.thenComparingInt(Line::hints).thenComparingLong(Line::millis);

  public static Ranking of(List<StoredGame> round) {
    List<Line> contenders = new ArrayList<>();
    List<Line> unranked = new ArrayList<>();
    for (int table = 0; table < round.size(); table++) {
      StoredGame game = round.get(table);
      List<StoredSeat> seats = game.saved().seats();
      if (ranksTables(game, round.size())) {
        (seats.stream().anyMatch(Ranking::contends) ? contenders : unranked)
            .add(line(game, WHOLE_TABLE, TeamNames.of(table)));
      } else {
        for (int seat = 1; seat <= seats.size(); seat++) {
          (contends(seats.get(seat - 1)) ? contenders : unranked)
              .add(line(game, seat, seats.get(seat - 1).name()));
        }
      }
    }
    boolean settleTies =
        round.stream().allMatch(game -> game.saved().rules().graded() || Mode.RACE.isModeOf(game));
    return new Ranking(
        rank(contenders, settleTies ? SETTLING_TIES : BY_POINTS),
        unranked,
        round.stream().allMatch(game -> game.endedAt() != null));
  }

  static boolean ranksTables(StoredGame game, int tables) {
    return Mode.TOGETHER.isModeOf(game) && tables > 1;
  }

  private static boolean contends(StoredSeat seat) {
    return seat.members().stream().anyMatch(member -> member.status() != StoredSeat.Status.REMOVED);
  }

  private static Line line(StoredGame game, int seat, String name) {
    Map<Label, Integer> hintsOnEntry = new HashMap<>();
    int points = 0;
    int correct = 0;
    int hints = 0;
    long millis = 0;
    for (Change.TurnEnded turn : game.turns()) {
      boolean own = seat == WHOLE_TABLE || turn.seat() == seat;
      if (turn instanceof Change.MovePlayed played) {
        if (played.move() instanceof Move.Hint hint) {
          hintsOnEntry.merge(hint.label(), 1, Integer::sum);
          hints += own ? 1 : 0;
        } else if (own && played.verdict() == Verdict.CORRECT) {
          points +=
              Marking.worth(
                  hintsOnEntry.getOrDefault(played.move().label(), 0), game.saved().rules());
          correct++;
          millis = played.at() - game.saved().startedAt();
        }
      }
    }
    return new Line(game.saved().id(), seat, name, 0, points, correct, hints, millis);
  }

  private static List<Line> rank(List<Line> contenders, Comparator<Line> order) {
    List<Line> ranked = new ArrayList<>();
    for (Line line : contenders.stream().sorted(order).toList()) {
      Line above = ranked.isEmpty() ? null : ranked.get(ranked.size() - 1);
      ranked.add(
          line.withRank(
              above != null && order.compare(above, line) == 0 ? above.rank() : ranked.size() + 1));
    }
    return ranked;
  }

  public Line lineOf(long game, int seat) {
    return Stream.concat(ranked.stream(), unranked.stream())
        .filter(line -> line.game() == game && (line.seat() == seat || line.seat() == WHOLE_TABLE))
        .findFirst()
        .orElseThrow();
  }

  public boolean wins(Line line) {
    return over && line.rank() == 1 && line.points() > 0;
  }

  /** Returns the names of the winning seats. There are none until the round is over. */
  public List<String> winners() {
    return ranked.stream().filter(this::wins).map(Line::name).toList();
  }

  /** Returns the numbers of the seats that are ranked first. */
  List<Integer> firstSeats() {
    return ranked.stream().filter(line -> line.rank() == 1).map(Line::seat).toList();
  }
}
