package crossword.puzzle.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A legal board that grows a word at a time, each at the first place where it crosses. It is loose,
 * but unlike {@link BitGrid} it needs no size in advance, and can be offered any number of words.
 */
final class Sketch {
  /** A square, and a direction from it. */
  private record Spot(int row, int column, int way) {
    Spot along(int squares) {
      return way == Words.ACROSS
          ? new Spot(row, column + squares, way)
          : new Spot(row + squares, column, way);
    }

    Spot turned() {
      return new Spot(row, column, 1 - way);
    }
  }

  private final Words words;
  private final Map<Integer, Spot> starts = new LinkedHashMap<>();

  /** Each square's letter, under the direction of each word through it. */
  private final Map<Spot, Integer> letters = new HashMap<>();

  /** By letter, the squares that have it, each with the direction in which a word could cross. */
  private final Map<Integer, List<Spot>> crossable = new HashMap<>();

  Sketch(Words words, int first) {
    this.words = words;
    put(first, new Spot(0, 0, Words.ACROSS));
  }

  Set<Integer> placed() {
    return starts.keySet();
  }

  /** Returns a placement of {@code count} words, which are counted in the order that they came. */
  Placement placement(int count) {
    Placement placement = new Placement(count);
    int index = 0;
    for (Spot start : starts.values()) {
      placement.set(index++, start.way(), start.row(), start.column());
    }
    return placement;
  }

  void tryToAdd(int word) {
    // A single letter would lie wholly inside the word that it crosses.
    for (int i = 0;
        i < words.length(word) && words.length(word) > 1 && !starts.containsKey(word);
        i++) {
      int back = -i;
      crossable.getOrDefault(words.letters[word][i], List.of()).stream()
          .map(spot -> spot.along(back))
          .filter(start -> fits(word, start))
          .findFirst()
          .ifPresent(start -> put(word, start));
    }
  }

  private boolean fits(int word, Spot start) {
    for (int i = 0; i < words.length(word); i++) {
      Spot spot = start.along(i);
      Integer crossed = letters.get(spot.turned());
      boolean clash =
          crossed != null
              ? crossed != words.letters[word][i]
              : isTaken(spot.turned().along(-1)) || isTaken(spot.turned().along(1));
      if (clash || letters.containsKey(spot)) {
        return false;
      }
    }
    return !isTaken(start.along(-1)) && !isTaken(start.along(words.length(word)));
  }

  private boolean isTaken(Spot spot) {
    return letters.containsKey(spot) || letters.containsKey(spot.turned());
  }

  private void put(int word, Spot start) {
    starts.put(word, start);
    for (int i = 0; i < words.length(word); i++) {
      letters.put(start.along(i), words.letters[word][i]);
      crossable
          .computeIfAbsent(words.letters[word][i], letter -> new ArrayList<>())
          .add(start.along(i).turned());
    }
  }
}
