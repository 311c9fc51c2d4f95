package crossword.server.journal;

import java.util.Comparator;
import java.util.List;

/**
 * How a seat did. In a race the order is most points, then fewest hints, then least time.
 *
 * @param millis from the start of its game to its latest point
 */
public record Standing(int points, int hints, long millis) implements Comparable<Standing> {
  public static Standing of(int seat, List<Change.TurnEnded> turns, long startedAt) {
    List<Change.TurnEnded> points =
        turns.stream()
            .filter(turn -> turn.seat() == seat && turn.verdict().equals("correct"))
            .toList();
    long hints =
        turns.stream().filter(turn -> turn.seat() == seat && turn.verdict().equals("hint")).count();
    return new Standing(
        points.size(),
        (int) hints,
        points.isEmpty() ? 0 : points.get(points.size() - 1).at() - startedAt);
  }

  @Override
  public int compareTo(Standing other) {
    return Comparator.comparingInt(Standing::points)
        .reversed()
        .thenComparingInt(Standing::hints)
        .thenComparingLong(Standing::millis)
        .compare(this, other);
  }
}
