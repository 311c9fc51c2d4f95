package crossword.puzzle.layout;

import crossword.puzzle.Clue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers drawn from a long list, by a seed.
 *
 * <p>The list is shuffled so that any answer may come first, but those with the list's common
 * letters tend to. They are then taken in that order, each only if it fits on a {@link Sketch} of
 * those before it. So the drawn answers are known to have a board.
 */
public final class Draw {
  /**
   * A sketch can run into a dead end. Others are begun until about this many words have been tried.
   */
  private static final int MOST_TRIES = 5_000_000;

  /** Letters beyond these add crossings no faster than they add area. */
  private static final int USEFUL_LETTERS = 7;

  final List<Clue> clues;

  /** A legal board for them, if one is known. */
  final @Nullable Placement sketched;

  private Draw(List<Clue> clues, @Nullable Placement sketched) {
    this.clues = clues;
    this.sketched = sketched;
  }

  public static Draw all(List<Clue> clues) {
    return new Draw(clues, null);
  }

  /** Of equal answers, only the first can be drawn. A list that is too short is taken whole. */
  public static Draw of(int count, List<Clue> list, long seed) {
    Set<String> seen = new HashSet<>();
    List<Clue> different = list.stream().filter(clue -> seen.add(clue.answer().text())).toList();
    if (different.size() <= count) {
      return all(different);
    }
    Words words = new Words(different);
    SplittableRandom random = new SplittableRandom(seed);
    List<Integer> order = new ArrayList<>();
    LetterGroups.of(words).forEach(group -> order.addAll(shuffled(group, words, random)));

    Sketch best = fullestSketch(words, order, count);
    List<Integer> drawn =
        Stream.concat(best.placed().stream(), order.stream()).distinct().limit(count).toList();
    return new Draw(drawn.stream().map(different::get).toList(), best.placement(count));
  }

  public List<Clue> clues() {
    return clues;
  }

  private static List<Integer> shuffled(List<Integer> group, Words words, SplittableRandom random) {
    Map<Integer, Integer> uses = new HashMap<>();
    group.forEach(
        word ->
            Arrays.stream(words.letters[word])
                .forEach(letter -> uses.merge(letter, 1, Integer::sum)));
    Map<Integer, Double> waits = new HashMap<>();
    for (int word : group) {
      double commonness =
          Arrays.stream(words.letters[word]).mapToLong(letter -> uses.getOrDefault(letter, 0)).sum()
              / (double) words.length(word);
      double weight = commonness * Math.min(words.length(word), USEFUL_LETTERS);
      // Sorting by a random wait that shrinks with the weight is a weighted shuffle.
      waits.put(word, -StrictMath.log(1 - random.nextDouble()) / (weight * weight));
    }
    return group.stream()
        .sorted(Comparator.comparingDouble(word -> waits.getOrDefault(word, 0.0)))
        .toList();
  }

  private static Sketch fullestSketch(Words words, List<Integer> order, int count) {
    Sketch best = new Sketch(words, order.get(0));
    long tries = 0;
    for (int start = 0;
        start < order.size() && best.placed().size() < count && tries < MOST_TRIES;
        start++) {
      Sketch sketch = new Sketch(words, order.get(start));
      for (int before = 0;
          sketch.placed().size() > before && tries < MOST_TRIES;
          tries += order.size()) {
        before = sketch.placed().size();
        for (int i = 0; i < order.size() && sketch.placed().size() < count; i++) {
          sketch.tryToAdd(order.get(i));
        }
      }
      best = sketch.placed().size() > best.placed().size() ? sketch : best;
    }
    return best;
  }
}
