package crossword.classroom.round;

import crossword.protocol.ServerFrame;
import crossword.server.game.Move;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredSeat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result of a round. It is worked out from the journal alone, and every screen and download
 * shows it, so they cannot disagree.
 *
 * <ul>
 *   <li>Most points rank first. In a race, fewest hints and then least time settle a tie.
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
  /**
   * How one seat did.
   *
   * @param rank counts from 1; seats that tie share one
   * @param millis from the start of its game to its latest point
   */
  public record Line(
      long game, int seat, String name, int rank, int points, int hints, long millis) {
    private Line withRank(int place) {
      return new Line(game, seat, name, place, points, hints, millis);
    }

    public int seconds() {
      return (int) (millis / 1000);
    }

    public ServerFrame.Standings.Leader leader() {
      return new ServerFrame.Standings.Leader(rank, name, points, hints, seconds());
    }
  }

  private static final Comparator<Line> BY_POINTS =
      Comparator.comparingInt(Line::points).reversed();
  private static final Comparator<Line> AS_IN_A_RACE =
      BY_POINTS.thenComparingInt(Line::hints).thenComparingLong(Line::millis);

  public static Ranking of(List<StoredGame> round) {
    List<Line> contenders = new ArrayList<>();
    List<Line> unranked = new ArrayList<>();
    for (StoredGame game : round) {
      for (int seat = 1; seat <= game.saved().seats().size(); seat++) {
        boolean contends =
            game.saved().seats().get(seat - 1).members().stream()
                .anyMatch(member -> member.status() != StoredSeat.Status.REMOVED);
        (contends ? contenders : unranked).add(line(game, seat));
      }
    }
    boolean race =
        round.stream().allMatch(game -> Mode.RACE.toString().equals(game.saved().mode()));
    return new Ranking(
        rank(contenders, race ? AS_IN_A_RACE : BY_POINTS),
        unranked,
        round.stream().allMatch(game -> game.endedAt() != null));
  }

  private static Line line(StoredGame game, int seat) {
    int points = 0;
    int hints = 0;
    long millis = 0;
    for (Change.TurnEnded turn : game.turns()) {
      if (turn.seat() == seat && turn instanceof Change.MovePlayed played) {
        if (played.verdict() == Verdict.CORRECT) {
          points++;
          millis = played.at() - game.saved().startedAt();
        } else if (played.move() instanceof Move.Hint) {
          hints++;
        }
      }
    }
    return new Line(
        game.saved().id(),
        seat,
        game.saved().seats().get(seat - 1).name(),
        0,
        points,
        hints,
        millis);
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
        .filter(line -> line.game() == game && line.seat() == seat)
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
