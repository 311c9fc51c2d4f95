package crossword.puzzle.layout;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Finds a dense board by ruin and recreate. Each step lifts a few words (see {@link Ruin}), puts
 * them back one by one at their best places, with noise, and keeps the result if it is better or,
 * ever more rarely, a little worse.
 *
 * <p>Between steps the board is always legal and connected, though words may still be waiting for a
 * place. Words with the same number move as one rigid piece. The result depends only on the words,
 * the seed and the number of steps.
 */
final class Annealer {
  private static final double WAITING_WORD = 8;

  private final Words words;
  private final Tuning tuning;
  private final SplittableRandom random;
  private final BitGrid grid;
  private final BoardScore boardScore;
  private final Ruin ruin;
  private final int[] pool;
  private final int[] waiting;
  private int waitingCount;
  private double sprawl;
  private double score = Double.NEGATIVE_INFINITY;

  private Placement best;
  private int bestWaiting = Integer.MAX_VALUE;
  private double bestScore = Double.NEGATIVE_INFINITY;

  private double spotValue;
  private int spotWord;
  private int spotWay;
  private int spotLine;
  private int spotStart;

  Annealer(Words words, Tuning tuning, long seed) {
    this.tuning = tuning;
    this.words = words;
    random = new SplittableRandom(seed);
    grid = new BitGrid(words);
    boardScore = new BoardScore(words, tuning, grid.side);
    ruin = new Ruin(words, grid, random);
    pool = new int[words.count];
    waiting = IntStream.range(0, words.count).toArray();
    waitingCount = words.count;
    best = grid.placement.copy();
    recreate(0);
  }

  Placement best() {
    return best;
  }

  /** Orders results: fewest words left out, then the best board. */
  static Comparator<Annealer> worstFirst() {
    return Comparator.<Annealer>comparingInt(annealer -> -annealer.bestWaiting)
        .thenComparingDouble(annealer -> annealer.bestScore);
  }

  /**
   * Runs {@code steps} steps while the cooling goes from {@code from} to {@code to}, both 0 to 1.
   * It stops early once all the work so far reaches {@code workLimit}.
   */
  void run(int steps, long workLimit, double from, double to) {
    for (int step = 0; step < steps && grid.work < workLimit; step++) {
      double temperature =
          tuning.hot() + (tuning.cold() - tuning.hot()) * (from + (to - from) * step / steps);
      if (ruin.strike()) {
        recreate(temperature);
      } else {
        ruin.undo();
      }
      if (waitingCount > 0) {
        // Retrying the waiting words is work too.
        step += waitingCount / 4;
      }
    }
  }

  private void recreate(double temperature) {
    int size = ruin.count + waitingCount;
    System.arraycopy(ruin.lifted, 0, pool, 0, ruin.count);
    System.arraycopy(waiting, 0, pool, ruin.count, waitingCount);
    shuffle(size);
    double newSprawl = sprawl - ruin.sprawl(boardScore);
    int left = putBack(size);
    for (int i = left; i < size; i++) {
      newSprawl +=
          boardScore.sprawl(words.length(pool[i]), grid.line(pool[i]), grid.start(pool[i]));
    }
    double board = grid.crossings - boardScore.box(extent(Words.DOWN), extent(Words.ACROSS));
    double newScore = board - newSprawl - WAITING_WORD * left;
    if (newScore >= score || newScore - score > temperature * StrictMath.log(random.nextDouble())) {
      score = newScore;
      sprawl = newSprawl;
      waitingCount = left;
      System.arraycopy(pool, 0, waiting, 0, left);
      if (left < bestWaiting || (left == bestWaiting && board > bestScore)) {
        best = grid.placement.copy();
        bestWaiting = left;
        bestScore = board;
      }
    } else {
      for (int i = left; i < size; i++) {
        grid.lift(pool[i]);
      }
      ruin.undo();
    }
  }

  /** Places what it can of the pool, and returns how many are left, at the front. */
  private int putBack(int size) {
    int left = size;
    for (boolean progress = true; progress && left > 0; ) {
      progress = false;
      for (int i = left - 1; i >= 0; i--) {
        int word = pool[i];
        if (grid.placement.has(word) || place(word)) {
          pool[i] = pool[--left];
          pool[left] = word;
          progress = true;
        }
      }
    }
    return left;
  }

  private void shuffle(int size) {
    for (int i = size - 1; i > 0; i--) {
      int j = random.nextInt(i + 1);
      int word = pool[i];
      pool[i] = pool[j];
      pool[j] = word;
    }
  }

  private int extent(int way) {
    return grid.high(way) - grid.low(way) + 1;
  }

  private boolean place(int word) {
    int partner = words.partner[word];
    spotValue = Double.NEGATIVE_INFINITY;
    if (extent(Words.ACROSS) <= 0) {
      spotWord = word;
      spotWay = words.numbered ? words.direction[word] : random.nextInt(2);
      spotLine = grid.side / 2;
      spotStart = (grid.side - words.length(word)) / 2;
    } else {
      search(word, words.numbered ? words.direction[word] : Words.ACROSS);
      if (!words.numbered) {
        search(word, Words.DOWN);
      } else if (partner != Words.NONE) {
        search(partner, words.direction[partner]);
      }
      if (spotValue == Double.NEGATIVE_INFINITY) {
        return false;
      }
    }
    grid.put(spotWord, spotWay, spotLine, spotStart);
    if (partner != Words.NONE) {
      grid.put(words.partner[spotWord], 1 - spotWay, spotStart, spotLine);
    }
    return true;
  }

  private void search(int word, int way) {
    int length = words.length(word);
    int first = Math.max(2, grid.low(1 - way) - length + 1);
    int last = Math.min(grid.side - 3 - length, grid.high(1 - way));
    int count = grid.findPlaces(word, way, first, last);
    for (int i = 0; i < count; i++) {
      consider(word, way, grid.places[i] / grid.side, grid.places[i] % grid.side);
    }
  }

  private void consider(int word, int way, int line, int start) {
    int length = words.length(word);
    double value =
        grid.crossingsAt(length, way, line, start) - boardScore.sprawl(length, line, start);
    int along =
        Math.max(grid.high(1 - way), start + length - 1) - Math.min(grid.low(1 - way), start) + 1;
    int beside = extent(way);
    int partner = words.partner[word];
    if (partner != Words.NONE) {
      int end = line + words.length(partner) - 1;
      if (end > grid.side - 3
          || !grid.fits(partner, 1 - way, /* line= */ start, /* start= */ line)) {
        return;
      }
      value +=
          grid.crossingsAt(words.length(partner), 1 - way, /* line= */ start, /* start= */ line);
      beside += Math.max(0, end - grid.high(way));
    } else if (words.numbered) {
      int other = grid.wordCrossing(way, line, start);
      if (other != Words.NONE && grid.start(other) == line) {
        return;
      }
    }
    value -= way == Words.ACROSS ? boardScore.box(along, beside) : boardScore.box(beside, along);
    if (value + tuning.noise() > spotValue) {
      value += tuning.noise() * random.nextDouble();
      if (value > spotValue) {
        spotValue = value;
        spotWord = word;
        spotWay = way;
        spotLine = line;
        spotStart = start;
      }
    }
  }
}
