package crossword.puzzle.layout;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A working grid that tries a word in 64 lines at once, with a few bit operations.
 *
 * <p>Each direction sees the grid as lines (rows for across, columns for down) and positions along
 * them. For each position it keeps a bit a line for: taken; free (empty, with nothing beside it);
 * and, for each letter, crossable. A word fits where every one of its letters lands on a free
 * square or on a crossable one of that letter:
 *
 * <pre>
 * lines = (free[p] | crossable[C][p]) &amp; (free[p+1] | crossable[A][p+1]) &amp; (free[p+2] | crossable[T][p+2])
 * </pre>
 *
 * The 64 lines of one {@code long} are a band. The middle of the grid is the middle of a band, so
 * most boards need only one.
 */
final class BitGrid {
  /**
   * In a larger alphabet several letters share their bits, and each place is then checked again.
   */
  private static final int MOST_LETTER_CLASSES = 128;

  final int side;
  final Placement placement;
  int crossings;

  /** What {@link #findPlaces} found, each as {@code line * side + start}. */
  int[] places = new int[64];

  /** Counts the squares that searches have looked at, roughly. It is the same on every machine. */
  long work;

  private final Words words;

  /** Added to a line's number to get its bit. It leaves an empty band on each side. */
  private final int firstBit;

  private final int letterClasses;

  /** By direction, band and position. */
  private final long[][][] taken;

  private final long[][][] free;

  /** By direction, band, and {@code letter class * side + position}. */
  private final long[][][] crossable;

  /** For each word and letter, where its bits are in {@link #crossable} if the word starts at 0. */
  private final int[][] offsets;

  /** For each direction and square, the word through it plus one. */
  private final short[][] owner;

  /**
   * For each start, the lines in which the word being tried fits, and those in which it crosses.
   */
  private final long[] fitting;

  private final long[] crossing;
  private final int[][] squaresInLine;
  private final int[] low = new int[2];
  private final int[] high = new int[2];

  BitGrid(Words words) {
    this.words = words;
    side = words.gridSide();
    firstBit = 64 + Math.floorMod(32 - side / 2, 64);
    letterClasses = Math.min(words.alphabet, MOST_LETTER_CLASSES);
    int bands = (firstBit + side) / 64 + 3;
    taken = new long[2][bands][side];
    free = new long[2][bands][side];
    crossable = new long[2][bands][side * letterClasses];
    offsets = new int[words.count][];
    for (int word = 0; word < words.count; word++) {
      int[] letters = words.letters[word];
      offsets[word] =
          IntStream.range(0, letters.length)
              .map(i -> letters[i] % letterClasses * side + i)
              .toArray();
    }
    fitting = new long[side];
    crossing = new long[side];
    owner = new short[2][side * side];
    squaresInLine = new int[2][side];
    placement = new Placement(words.count);
    Arrays.stream(free).flatMap(Arrays::stream).forEach(band -> Arrays.fill(band, -1L));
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
   * Finds every place at which the word fits and crosses, starting from position {@code first} to
   * {@code last}. It returns how many it put into {@link #places}, in order.
   */
  int findPlaces(int word, int way, int first, int last) {
    int count = 0;
    int length = words.length(word);
    for (int band = band(low[way]); band <= band(high[way]); band++) {
      work += (long) (last - first + 1) * length;
      tryEachStart(word, way, band, first, last);
      long inUse = linesInUse(way, band);
      long[] squares = taken[way][band];
      for (int start = first; start <= last; start++) {
        long lines =
            fitting[start]
                & crossing[start]
                & inUse
                & ~(squares[start - 1] | squares[start + length]);
        if (lines != 0) {
          count = addPlaces(word, way, band, start, lines, count);
        }
      }
    }
    Arrays.sort(places, 0, count);
    work += 16L * count;
    return count;
  }

  private long linesInUse(int way, int band) {
    long fromLow = band == band(low[way]) ? -bit(low[way]) : -1L;
    return band == band(high[way]) ? fromLow & (2 * bit(high[way]) - 1) : fromLow;
  }

  /**
   * Fills {@link #fitting} and {@link #crossing}. Each pass takes two letters, to halve the stores.
   */
  private void tryEachStart(int word, int way, int band, int first, int last) {
    int[] offset = offsets[word];
    long[] open = free[way][band];
    long[] cross = crossable[way][band];
    long[] fits = fitting;
    long[] crosses = crossing;
    Arrays.fill(fits, first, last + 1, -1L);
    Arrays.fill(crosses, first, last + 1, 0L);
    for (int i = 0; i < offset.length; i += 2) {
      int j = Math.min(i + 1, offset.length - 1);
      int one = offset[i];
      int two = offset[j];
      for (int start = first; start <= last; start++) {
        long a = cross[one + start];
        long b = cross[two + start];
        fits[start] &= (open[start + i] | a) & (open[start + j] | b);
        crosses[start] |= a | b;
      }
    }
  }

  private int addPlaces(int word, int way, int band, int start, long lines, int before) {
    int count = before;
    for (long left = lines; left != 0; left &= left - 1) {
      int line = band * 64 + Long.numberOfTrailingZeros(left) - firstBit;
      if (lettersAgree(word, way, line, start)) {
        if (count == places.length) {
          places = Arrays.copyOf(places, 2 * count);
        }
        places[count++] = line * side + start;
      }
    }
    return count;
  }

  private boolean lettersAgree(int word, int way, int line, int start) {
    for (int i = 0; words.alphabet > letterClasses && i < words.length(word); i++) {
      int other = wordCrossing(way, line, start + i);
      if (other != Words.NONE
          && words.letters[other][line - start(other)] != words.letters[word][i]) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the word fits at one place, crossing or not. */
  boolean fits(int word, int way, int line, int start) {
    int band = band(line);
    tryEachStart(word, way, band, start, start);
    long ends = taken[way][band][start - 1] | taken[way][band][start + words.length(word)];
    return (fitting[start] & ~ends & bit(line)) != 0 && lettersAgree(word, way, line, start);
  }

  int crossingsAt(int length, int way, int line, int start) {
    // The other direction has this line as one of its positions.
    long[][] bands = taken[1 - way];
    int shift = start + firstBit;
    long along =
        (bands[band(start)][line] >>> shift) | (bands[band(start) + 1][line] << 1 << ~shift);
    return Long.bitCount(along << (64 - length));
  }

  private int band(int line) {
    return (line + firstBit) >>> 6;
  }

  private long bit(int line) {
    return 1L << (line + firstBit);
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
    int[] offset = offsets[word];
    int other = 1 - way;
    for (int i = 0; i < offset.length; i++) {
      int position = start + i;
      int letter = offset[i] - i;
      owner[way][line * side + position] = (short) (sign > 0 ? word + 1 : 0);
      if (owner[other][position * side + line] != 0) {
        crossings += sign;
        crossable[way][band(line)][letter + position] ^= bit(line);
      } else {
        taken[way][band(line)][position] ^= bit(line);
        taken[other][band(position)][line] ^= bit(position);
        crossable[other][band(position)][letter + line] ^= bit(position);
        squaresInLine[way][line] += sign;
        squaresInLine[other][position] += sign;
      }
    }
    int end = start + offset.length - 1;
    refreshFree(way, line, line, start, end);
    refreshFree(other, start, end, line, line);
  }

  /** Works out which squares are free in and beside these lines, at these positions. */
  private void refreshFree(int way, int firstLine, int lastLine, int first, int last) {
    for (int band = band(firstLine - 1); band <= band(lastLine + 1); band++) {
      long[] before = taken[way][band - 1];
      long[] here = taken[way][band];
      long[] after = taken[way][band + 1];
      long[] open = free[way][band];
      for (int at = first; at <= last; at++) {
        open[at] =
            ~(here[at]
                | (here[at] << 1)
                | (here[at] >>> 1)
                | (before[at] >>> 63)
                | (after[at] << 63));
      }
    }
  }
}
