package crossword.puzzle.layout;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Rebuilds a grid whose numbers run in reading order, as a published crossword's do.
 *
 * <p>For a given width it visits the squares in reading order, and at each either starts the next
 * number or does not. Words are written whole when they start, so later rows hold only letters of
 * down words, and two of those side by side must belong to some across answer that is still to
 * come. A cap on the run of unchecked letters keeps dense grids from being lost among sparse ones;
 * widths and caps are cycled with a growing budget, the tightest cap first.
 */
final class ReadingOrderScan {
  private static final int BLOCK = -1;
  private static final int WIDEST = 40;

  private final Words words;

  /** For each number in order, its across and its down word. */
  private final int[][] starts;

  /** For each run of two or three letters, the last number whose across answer holds it. */
  private final Map<Long, Integer> lastHolder = new HashMap<>();

  private final Placement placement;
  private int width;
  private int cap;
  private long steps;
  private int[] letter = new int[0];
  private boolean[] across = new boolean[0];
  private boolean[] down = new boolean[0];
  private final int[] trail;
  private int trailSize;

  ReadingOrderScan(Words words) {
    this.words = words;
    TreeMap<Integer, int[]> byNumber = new TreeMap<>();
    for (int word = 0; word < words.count; word++) {
      byNumber
              .computeIfAbsent(words.number[word], number -> new int[] {Words.NONE, Words.NONE})[
              words.direction[word]] =
          word;
    }
    starts = byNumber.values().toArray(int[][]::new);
    for (int next = 0; next < starts.length; next++) {
      int[] letters =
          starts[next][Words.ACROSS] == Words.NONE
              ? new int[0]
              : words.letters[starts[next][Words.ACROSS]];
      for (int i = 1; i < letters.length; i++) {
        lastHolder.put(key(0, letters[i - 1], letters[i]), next);
        lastHolder.put(key(i > 1 ? letters[i - 2] : 0, letters[i - 1], letters[i]), next);
      }
    }
    placement = new Placement(words.count);
    trail = new int[words.squares + words.count];
  }

  private static long key(long first, long second, long third) {
    return (first * 65_599 + second) * 65_599 + third;
  }

  /** Tries every width with each of the caps, until the steps are spent. */
  Optional<Placement> find(List<Integer> caps, long allSteps) {
    int narrowest =
        Arrays.stream(starts)
            .mapToInt(
                pair -> pair[Words.ACROSS] == Words.NONE ? 1 : words.length(pair[Words.ACROSS]))
            .max()
            .orElse(1);
    Set<List<Integer>> open = new LinkedHashSet<>();
    caps.forEach(
        limit ->
            IntStream.rangeClosed(narrowest, Math.min(WIDEST, words.squares))
                .forEach(each -> open.add(List.of(limit, each))));
    for (long budget = 1_000, left = allSteps; !open.isEmpty(); budget *= 4) {
      for (Iterator<List<Integer>> tries = open.iterator(); tries.hasNext(); ) {
        List<Integer> attempt = tries.next();
        if (attempt(attempt.get(0), attempt.get(1), budget)) {
          return Optional.of(placement.copy());
        }
        if (steps > 0) {
          tries.remove();
        }
        left -= budget - steps;
        if (left <= 0) {
          return Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  private boolean attempt(int unchecked, int columns, long budget) {
    cap = unchecked;
    width = columns;
    steps = budget;
    trailSize = 0;
    int size = width * (Math.min(words.squares, 2 * WIDEST) + 2 * words.longest + 2);
    letter = new int[size];
    across = new boolean[size];
    down = new boolean[size];
    return scan(0, 0);
  }

  /** Finds a square for the number at index {@code next}, from {@code first} on. */
  private boolean scan(int first, int next) {
    for (int square = first;
        --steps > 0 && square < letter.length - (words.longest + 1) * width;
        square++) {
      if (square % width == 0 && square > 0 && rowIsEmpty(square)) {
        // No down word reaches this row, so the board has ended.
        return next == starts.length && connected();
      }
      if (next < starts.length && canStart(square, next)) {
        int mark = trailSize;
        write(square, next, true);
        if (downFitsBeside(square, next) && settled(square) && scan(square + 1, next + 1)) {
          return true;
        }
        write(square, next, false);
        while (trailSize > mark) {
          letter[trail[--trailSize]] = 0;
        }
      }
      if (!settled(square)) {
        return false;
      }
    }
    return false;
  }

  private boolean rowIsEmpty(int first) {
    for (int square = first; square < first + width; square++) {
      if (letter[square] > 0) {
        return false;
      }
    }
    return true;
  }

  private boolean holds(int square) {
    return square >= 0 && letter[square] > 0;
  }

  private boolean canStart(int square, int next) {
    int column = square % width;
    int downWord = starts[next][Words.DOWN];
    if (downWord != Words.NONE
        && (holds(square - width)
            || down[square]
            || (letter[square] != 0 && letter[square] != words.letters[downWord][0]))) {
      return false;
    }
    boolean afterLetter = column > 0 && holds(square - 1);
    int acrossWord = starts[next][Words.ACROSS];
    if (acrossWord == Words.NONE) {
      return across[square] || !afterLetter;
    }
    int[] letters = words.letters[acrossWord];
    int end = column + letters.length;
    if (afterLetter
        || across[square]
        || end > width
        || (end < width && holds(square + letters.length))) {
      return false;
    }
    for (int i = 0; i < letters.length; i++) {
      if (letter[square + i] == 0 ? holds(square + i - width) : letter[square + i] != letters[i]) {
        return false;
      }
    }
    return true;
  }

  private void write(int square, int next, boolean on) {
    for (int way = 0; way < 2; way++) {
      int word = starts[next][way];
      if (word == Words.NONE) {
        continue;
      }
      placement.set(word, way, square / width, square % width);
      int stride = way == Words.ACROSS ? 1 : width;
      int length = words.length(word);
      for (int i = 0; i < length; i++) {
        (way == Words.ACROSS ? across : down)[square + i * stride] = on;
        fill(square + i * stride, words.letters[word][i], on);
      }
      if (way == Words.DOWN || square % width + length < width) {
        fill(square + length * stride, BLOCK, on);
      }
    }
  }

  private void fill(int square, int value, boolean on) {
    if (on && letter[square] == 0) {
      letter[square] = value;
      trail[trailSize++] = square;
    }
  }

  private boolean downFitsBeside(int start, int next) {
    int word = starts[next][Words.DOWN];
    int column = start % width;
    for (int i = 1; word != Words.NONE && i < words.length(word); i++) {
      int square = start + i * width;
      for (int end = square;
          end <= square + 2 && column + end - square < width && holds(end);
          end++) {
        int endColumn = column + end - square;
        if (endColumn > 0 && holds(end - 1)) {
          int third = endColumn > 1 && holds(end - 2) ? letter[end - 2] : 0;
          if (lastHolder.getOrDefault(key(third, letter[end - 1], letter[end]), -1) <= next) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Checks a square that the scan is about to leave: nothing can start on it any more. */
  private boolean settled(int square) {
    if (!holds(square) || (across[square] && down[square])) {
      return true;
    }
    if (!across[square] && square % width + 1 < width && holds(square + 1)) {
      return false;
    }
    int stride = across[square] ? 1 : width;
    int run = 1;
    for (int at = square - stride;
        run <= cap && holds(at) && across[at] != down[at] && (stride > 1 || (at + 1) % width != 0);
        at -= stride) {
      run++;
    }
    return run <= cap;
  }

  private boolean connected() {
    boolean[] seen = new boolean[letter.length];
    Deque<Integer> frontier =
        new ArrayDeque<>(List.of(placement.row[0] * width + placement.column[0]));
    int reached = 0;
    while (!frontier.isEmpty()) {
      int square = frontier.pop();
      if (holds(square) && !seen[square]) {
        seen[square] = true;
        reached++;
        frontier.addAll(
            List.of(
                square - width,
                square + width,
                square % width > 0 ? square - 1 : -1,
                square % width + 1 < width ? square + 1 : -1));
      }
    }
    steps -= reached;
    return reached == Arrays.stream(letter).filter(value -> value > 0).count();
  }
}
