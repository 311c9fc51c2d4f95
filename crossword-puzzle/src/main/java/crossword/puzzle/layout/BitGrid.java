package crossword.puzzle.layout;

import java.util.Arrays;

/**
 * A working grid that finds every legal place for a word in a line with a few bit operations.
 *
 * <p>Each direction sees the grid as lines (rows for across, columns for down), and keeps a bit a
 * square for: taken; free (empty, with nothing beside it); and, for each letter, crossable. A word
 * fits where every one of its letters lands on a free square or a crossable one of that letter:
 *
 * <pre>
 * starts = (free | crossable[C]) &amp; (free | crossable[A]) &gt;&gt; 1 &amp; (free | crossable[T]) &gt;&gt; 2
 * </pre>
 */
final class BitGrid {
  final int side;
  final Placement placement;
  int crossings;

  private final Words words;

  /** Longs in a line. The spare one lets {@link #window} read past the end. */
  private final int stride;

  private final long[][] taken;
  private final long[][] free;
  private final long[][] crossable;

  /** Each letter's index in {@link #crossable}. Those that only one word has share index 0. */
  private final int[] shared;

  private final int sharedCount;

  /** For each direction and square, the word through it plus one. */
  private final short[][] owner;

  private final int[][] squaresInLine;
  private final int[] low = new int[2];
  private final int[] high = new int[2];

  BitGrid(Words words) {
    this.words = words;
    side = words.gridSide();
    stride = side / 64 + 3;
    int[] users = new int[words.alphabet];
    Arrays.stream(words.letters)
        .forEach(word -> Arrays.stream(word).distinct().forEach(letter -> users[letter]++));
    shared = new int[words.alphabet];
    int next = 1;
    for (int letter = 0; letter < users.length; letter++) {
      shared[letter] = users[letter] > 1 ? next++ : 0;
    }
    sharedCount = next;
    taken = new long[2][side * stride];
    free = new long[2][side * stride];
    crossable = new long[2][side * sharedCount * stride];
    owner = new short[2][side * side];
    squaresInLine = new int[2][side];
    placement = new Placement(words.count);
    Arrays.fill(free[0], -1L);
    Arrays.fill(free[1], -1L);
    Arrays.fill(low, side);
  }

  /** Returns the first line in use: the top row for across, the left column for down. */
  int low(int way) {
    return low[way];
  }

  int high(int way) {
    return high[way];
  }

  int line(int word) {
    return placement.direction[word] == Words.ACROSS ? placement.row[word] : placement.column[word];
  }

  int start(int word) {
    return placement.direction[word] == Words.ACROSS ? placement.column[word] : placement.row[word];
  }

  /** Returns the word that runs this way through a square, or {@link Words#NONE}. */
  int wordAt(int way, int line, int position) {
    return owner[way][line * side + position] - 1;
  }

  /** Returns the word that runs the other way through the same square, or {@link Words#NONE}. */
  int wordCrossing(int way, int line, int position) {
    return owner[1 - way][position * side + line] - 1;
  }

  /**
   * Returns a bit for each of the 64 starts from {@code from} at which the word fits and crosses.
   */
  long starts(int word, int way, int line, int from) {
    int[] letters = words.letters[word];
    long[] open = free[way];
    long[] cross = crossable[way];
    int base = line * stride;
    long fits =
        ~(window(taken[way], base, from - 1) | window(taken[way], base, from + letters.length));
    long crosses = 0;
    for (int i = 0; i < letters.length && fits != 0; i++) {
      long match = window(cross, (line * sharedCount + shared[letters[i]]) * stride, from + i);
      fits &= match | window(open, base, from + i);
      crosses |= match;
    }
    return fits & crosses;
  }

  /** Returns whether the word fits at one place, crossing or not. */
  boolean fits(int word, int way, int line, int start) {
    int[] letters = words.letters[word];
    int base = line * stride;
    long fits =
        ~(window(taken[way], base, start - 1) | window(taken[way], base, start + letters.length))
            & 1;
    for (int i = 0; i < letters.length && fits != 0; i++) {
      fits &=
          window(free[way], base, start + i)
              | window(
                  crossable[way], (line * sharedCount + shared[letters[i]]) * stride, start + i);
    }
    return fits != 0;
  }

  int crossingsAt(int length, int way, int line, int start) {
    return Long.bitCount(window(taken[way], line * stride, start) << (64 - length));
  }

  private static long window(long[] bits, int base, int from) {
    int at = base + (from >>> 6);
    return (bits[at] >>> from) | (bits[at + 1] << 1 << ~from);
  }

  void put(int word, int way, int line, int start) {
    placement.set(
        word, way, way == Words.ACROSS ? line : start, way == Words.ACROSS ? start : line);
    toggle(word, way, line, start, 1);
    low[way] = Math.min(low[way], line);
    high[way] = Math.max(high[way], line);
    low[1 - way] = Math.min(low[1 - way], start);
    high[1 - way] = Math.max(high[1 - way], start + words.length(word) - 1);
  }

  void lift(int word) {
    toggle(word, placement.direction[word], line(word), start(word), -1);
    placement.direction[word] = Words.NONE;
    for (int way = 0; way < 2; way++) {
      while (low[way] <= high[way] && squaresInLine[way][low[way]] == 0) {
        low[way]++;
      }
      while (low[way] <= high[way] && squaresInLine[way][high[way]] == 0) {
        high[way]--;
      }
      if (low[way] > high[way]) {
        low[way] = side;
        high[way] = 0;
      }
    }
  }

  /** Adds ({@code sign} 1) or removes (-1) a word. Both flip the same bits. */
  private void toggle(int word, int way, int line, int start, int sign) {
    int[] letters = words.letters[word];
    int other = 1 - way;
    for (int i = 0; i < letters.length; i++) {
      int position = start + i;
      int letter = shared[letters[i]];
      owner[way][line * side + position] = (short) (sign > 0 ? word + 1 : 0);
      if (owner[other][position * side + line] != 0) {
        crossings += sign;
        crossable[way][(line * sharedCount + letter) * stride + (position >>> 6)] ^= 1L << position;
      } else {
        taken[way][line * stride + (position >>> 6)] ^= 1L << position;
        taken[other][position * stride + (line >>> 6)] ^= 1L << line;
        if (letter != 0) {
          crossable[other][(position * sharedCount + letter) * stride + (line >>> 6)] ^= 1L << line;
        }
        squaresInLine[way][line] += sign;
        squaresInLine[other][position] += sign;
      }
    }
    int end = start + letters.length - 1;
    refreshFree(way, line - 1, line + 1, start >>> 6);
    if (end >>> 6 != start >>> 6) {
      refreshFree(way, line - 1, line + 1, end >>> 6);
    }
    refreshFree(other, start - 1, end + 1, line >>> 6);
  }

  private void refreshFree(int way, int firstLine, int lastLine, int chunk) {
    long[] bits = taken[way];
    for (int at = firstLine * stride + chunk; at <= lastLine * stride + chunk; at += stride) {
      free[way][at] = ~(bits[at - stride] | bits[at] | bits[at + stride]);
    }
  }
}
