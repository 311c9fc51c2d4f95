package crossword.classroom.room;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Who may take which seat of a class. Each is a set of names, whatever their letter case.
 *
 * @param removed by the host. Nobody may take these again.
 * @param letBackIn no longer removed, until someone joins under them
 * @param released opened to another device, until one takes the seat
 * @param played those who made a move in a round before the latest, whose seats never make way
 */
public record Admissions(
    Set<String> removed, Set<String> letBackIn, Set<String> released, Set<String> played) {

  /** {@code lines} gives the names under each key, one on a line. */
  static Admissions read(UnaryOperator<String> lines) {
    Function<String, Set<String>> names =
        key ->
            lines
                .apply(key)
                .lines()
                .collect(
                    Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
    return new Admissions(
        names.apply("removed"),
        names.apply("letBackIn"),
        names.apply("released"),
        names.apply("played"));
  }

  static Admissions none() {
    return read(key -> "");
  }

  /** The keys are part of the data format. */
  Map<String, String> toMap() {
    return Map.of(
        "removed", String.join("\n", removed),
        "letBackIn", String.join("\n", letBackIn),
        "released", String.join("\n", released),
        "played", String.join("\n", played));
  }
}
