package crossword.puzzle;

import java.util.Set;

/**
 * What an author has drawn in a grid. Squares are numbered in reading order.
 *
 * @param given the squares whose letters are shown from the start
 */
public record Markings(Set<Integer> circles, Set<Integer> given) {
  public static final Markings NONE = new Markings(Set.of(), Set.of());

  public Markings {
    circles = Set.copyOf(circles);
    given = Set.copyOf(given);
  }
}
