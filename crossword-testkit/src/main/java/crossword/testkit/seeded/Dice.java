package crossword.testkit.seeded;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The random choices of one script. The same seed and name always give the same ones. */
final class Dice {
  /** Of two, three and four bytes. None is one that a terminal or a server would change. */
  static final List<String> WIDE_LETTERS =
      List.of("é", "ß", "ñ", "Ж", "λ", "€", "→", "猫", "한", "🐈", "🦉");

  private static final String CONSONANTS = "bdgklmnrst";
  private static final String VOWELS = "aeiou";

  private final Random random;

  Dice(long seed, String name) {
    // Neighbouring seeds would start a Random with nearly the same numbers.
    random = new Random(new SplittableRandom(seed * 31 + name.hashCode()).nextLong());
  }

  /** Both ends are included. */
  int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  <T> List<T> shuffled(Collection<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Returns small letters that can be said aloud. */
  String word(int length) {
    StringBuilder word = new StringBuilder();
    for (int i = random.nextInt(2); word.length() < length; i++) {
      String letters = i % 2 == 0 ? CONSONANTS : VOWELS;
      word.append(letters.charAt(random.nextInt(letters.length())));
    }
    return word.toString();
  }

  String word() {
    return word(between(4, 9));
  }

  /**
   * Returns a short text that JSON must escape, that printf must not see, and that is not ASCII.
   */
  String awkwardText() {
    return word(3) + "\"%s\\" + oneOf(WIDE_LETTERS) + " " + word(3);
  }

  /** Returns up to {@code count} places inside so many bytes, in order. */
  SortedSet<Integer> cuts(int count, int length) {
    return IntStream.range(0, count)
        .mapToObj(i -> between(1, length - 1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
