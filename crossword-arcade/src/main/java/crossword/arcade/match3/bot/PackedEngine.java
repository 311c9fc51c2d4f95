package crossword.arcade.match3.bot;

import crossword.arcade.match3.Definition;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import java.util.Collections;
import java.util.stream.IntStream;

/**
 * The rules on packed boards, with no allocation for a move. Each thread needs its own.
 *
 * <p>A column is one long with four bits a cell, bottom row lowest: colours from 1, so that 0 is
 * off the board. A position is three longs a column: candies, counters, and the offset into the
 * supply. All the cells of a column are compared at once:
 *
 * <pre>
 * same(a, b) = ~((a ^ b) + 0x7777...) &amp; 0x8888...     the top bit of each cell that is equal
 * </pre>
 */
public final class PackedEngine {
  private static final long SEVENS = 0x7777_7777_7777_7777L;
  private static final long TOPS = 0x8888_8888_8888_8888L;
  private static final int MOST_COLUMNS = 64;

  /** The longs in a position. */
  public final int stride;

  private final int rows;
  private final int columns;
  private final long board;
  private final int supplyRows;

  /** For each column and offset, the next sixteen candies. */
  private final long[] supply;

  private final int[] wrapped;
  private final long[] fired;
  private final long[] beside;

  public PackedEngine(Definition definition) {
    rows = definition.rows();
    columns = definition.columns();
    stride = 3 * columns;
    board = TOPS >>> (64 - 4 * rows);
    supplyRows = definition.supply().rows();
    supply = new long[columns * supplyRows];
    for (int i = 0; i < supply.length; i++) {
      for (int ahead = 0; ahead < 16; ahead++) {
        supply[i] |=
            (definition.supply().at((i + ahead) % supplyRows, i / supplyRows) + 1L) << (4 * ahead);
      }
    }
    wrapped =
        IntStream.rangeClosed(0, supplyRows + 16).map(offset -> offset % supplyRows).toArray();
    // Padded, so that two threads' scratch never shares a cache line.
    fired = new long[columns + 16];
    beside = new long[columns + 16];
  }

  /** Returns whether a game fits: up to 16 rows, 64 columns and counters of 15. */
  public static boolean fits(Position position) {
    return position.definition().rows() <= 16
        && position.definition().columns() <= MOST_COLUMNS
        && Collections.max(position.counters().data()) <= 15;
  }

  public long[] pack(Position position) {
    long[] packed = new long[stride];
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) {
        packed[column] |= (position.candies().at(row, column) + 1L) << (4 * row);
        packed[columns + column] |= (long) position.counters().at(row, column) << (4 * row);
      }
      packed[2 * columns + column] = Math.floorMod(position.offsets().get(column), supplyRows);
    }
    return packed;
  }

  /**
   * A move is {@code column << 5 | row << 1}, plus 1 if it swaps upward rather than to the right.
   */
  public static Swap toSwap(int move) {
    return new Swap((move >> 1) & 15, move >> 5, 1 + (move & 1));
  }

  public int mostMoves() {
    return 2 * rows * columns;
  }

  private static long same(long a, long b) {
    return ~((a ^ b) + SEVENS);
  }

  /** Lists the legal moves of the position at {@code at}, and returns how many there are. */
  public int legalMoves(long[] from, int at, int[] moves) {
    if (hasMatch(from, at)) {
      return movesOnUnsettledBoard(from, at, moves);
    }
    int count = 0;
    long farLeft = 0;
    long left = 0;
    long leftSwaps = 0;
    for (int column = 0; column < columns; column++) {
      long own = from[at + column];
      long right = column + 1 < columns ? from[at + column + 1] : 0;
      long farRight = column + 2 < columns ? from[at + column + 2] : 0;
      long above = own >>> 4;
      long below = own << 4;
      // For each cell: would the candy that comes in from one side complete a line with the others?
      long fromLeft = upright(left, own) | (same(left, right) & same(left, farRight));
      long fromRight = upright(right, own) | (same(right, left) & same(right, farLeft));
      long fromAbove =
          level(above, farLeft, left, right, farRight)
              | (same(above, below) & same(above, own << 8));
      long fromBelow =
          level(below, farLeft, left, right, farRight)
              | (same(below, above) & same(below, own >>> 8));
      if (column > 0) {
        count = list((leftSwaps | fromLeft) & board, (column - 1) << 5, moves, count);
      }
      count =
          list((fromAbove | (fromBelow >>> 4)) & (board >>> 4), (column << 5) | 1, moves, count);
      leftSwaps = fromRight;
      farLeft = left;
      left = own;
    }
    return count;
  }

  private static long upright(long candy, long column) {
    long above = same(candy, column >>> 4);
    long below = same(candy, column << 4);
    return (above & (below | same(candy, column >>> 8))) | (below & same(candy, column << 8));
  }

  private static long level(long candy, long farLeft, long left, long right, long farRight) {
    long onLeft = same(candy, left);
    long onRight = same(candy, right);
    return (onLeft & (onRight | same(candy, farLeft))) | (onRight & same(candy, farRight));
  }

  private static int list(long cells, int base, int[] moves, int from) {
    int count = from;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      moves[count++] = base | ((Long.numberOfTrailingZeros(rest) >> 2) << 1);
    }
    return count;
  }

  /**
   * After a thousand rounds a board may still hold a match. Then any swap that leaves one is legal.
   */
  private int movesOnUnsettledBoard(long[] from, int at, int[] moves) {
    int count = 0;
    for (int move = 0; move < columns << 5; move++) {
      if (((move >> 1) & 15) + (move & 1) < rows && (move >> 5) + 1 - (move & 1) < columns) {
        System.arraycopy(from, at, beside, 0, columns);
        swap(beside, 0, move);
        if (hasMatch(beside, 0)) {
          moves[count++] = move;
        }
      }
    }
    return count;
  }

  private boolean hasMatch(long[] position, int at) {
    long matches = 0;
    long left = 0;
    long pairs = 0;
    for (int column = 0; column < columns; column++) {
      long own = position[at + column];
      long up = same(own, own >>> 4);
      long across = same(own, left);
      matches |= (up & (up >>> 4) & (board >>> 4)) | (across & pairs);
      pairs = across;
      left = own;
    }
    return (matches & board) != 0;
  }

  private static void swap(long[] position, int at, int move) {
    int column = at + (move >> 5);
    int shift = ((move >> 1) & 15) << 2;
    if ((move & 1) == 0) {
      long difference = (position[column] ^ position[column + 1]) & (15L << shift);
      position[column] ^= difference;
      position[column + 1] ^= difference;
    } else {
      position[column] ^= ((position[column] ^ (position[column] >>> 4)) & (15L << shift)) * 0x11;
    }
  }

  /** Writes the position after a legal move to {@code to}. */
  public void play(long[] from, int at, int move, long[] to, int toAt) {
    System.arraycopy(from, at, to, toAt, stride);
    swap(to, toAt, move);
    for (int round = 0; round < Position.MOST_ROUNDS && fire(to, toAt); round++) {
      for (int column = 0; column < columns; column++) {
        if (fired[column] != 0) {
          fall(to, toAt, column, fired[column]);
        }
      }
    }
  }

  /** Marks in {@link #fired} the cells of one firing pass, and returns whether there are any. */
  private boolean fire(long[] position, int at) {
    long uprights = 0;
    long levels = 0;
    long left = 0;
    long pairs = 0;
    for (int column = 0; column < columns; column++) {
      long own = position[at + column];
      long up = same(own, own >>> 4) & board;
      long across = same(own, left) & board;
      long threes = up & (up >>> 4);
      // beside[c]: rows in which columns c-2 to c agree. fired[c]: for now, where an upright three
      // starts.
      beside[column] = across & pairs;
      fired[column] = threes;
      uprights |= threes;
      levels |= across & pairs;
      pairs = across;
      left = own;
    }
    if (levels == 0) {
      for (int column = 0; uprights != 0 && column < columns; column++) {
        long threes = fired[column];
        if (threes != 0) {
          fired[column] = withThrees(threes, fours(threes));
        }
      }
      return uprights != 0;
    }
    fireCrossing(position, at, uprights != 0);
    return true;
  }

  private void fireCrossing(long[] position, int at, boolean uprights) {
    for (int column = 0; uprights && column < columns; column++) {
      fired[column] = fours(fired[column]);
    }
    for (int column = 3; column < columns; column++) {
      long fours = beside[column] & beside[column - 1];
      if (fours != 0) {
        fours &= ~(fired[column] | fired[column - 1] | fired[column - 2] | fired[column - 3]);
        for (int i = 0; i < 4; i++) {
          fired[column - i] |= fours;
        }
      }
    }
    for (int column = 0; uprights && column < columns; column++) {
      long up = same(position[at + column], position[at + column] >>> 4) & board;
      fired[column] = withThrees(up & (up >>> 4), fired[column]);
    }
    for (int column = 2; column < columns; column++) {
      long threes = beside[column] & ~(fired[column] | fired[column - 1] | fired[column - 2]);
      fired[column] |= threes;
      fired[column - 1] |= threes;
      fired[column - 2] |= threes;
    }
  }

  /** Fires upright fours from the bottom, given where threes start. */
  private static long fours(long threes) {
    long gone = 0;
    for (long starts = threes & (threes >>> 4); starts != 0; starts &= ~gone) {
      gone |= Long.lowestOneBit(starts) * 0x1111;
    }
    return gone;
  }

  private static long withThrees(long threes, long already) {
    long gone = already;
    for (long starts = threes & ~(gone | (gone >>> 4) | (gone >>> 8));
        starts != 0;
        starts &= ~gone) {
      gone |= Long.lowestOneBit(starts) * 0x111;
    }
    return gone;
  }

  private void fall(long[] position, int at, int column, long gone) {
    long counters = position[at + columns + column];
    position[at + columns + column] =
        counters - (((((counters & SEVENS) + SEVENS) | counters) & gone) >>> 3);
    long candies = position[at + column];
    // Close each run of gaps, from the lowest up.
    for (long gaps = (gone >>> 3) * 15; gaps != 0; ) {
      long below = Long.lowestOneBit(gaps) - 1;
      int run = Long.bitCount(gaps & ~(gaps + below + 1));
      candies = (candies & below) | ((candies >>> 1 >>> (run - 1)) & ~below);
      gaps = (gaps >>> 1 >>> (run - 1)) & ~below;
    }
    int drawn = Long.bitCount(gone);
    int offset = (int) position[at + 2 * columns + column];
    position[at + column] =
        (candies | (supply[column * supplyRows + offset] << (4 * (rows - drawn))))
            & ((board >>> 3) * 15);
    position[at + 2 * columns + column] = wrapped[offset + drawn];
  }

  public long hash(long[] position, int at) {
    long hash = 0;
    for (int i = at; i < at + columns; i++) {
      hash =
          Long.rotateLeft(
              (hash
                      ^ position[i]
                      ^ Long.rotateLeft(position[i + columns], 35)
                      ^ Long.rotateLeft(position[i + 2 * columns], 57))
                  * 0x9E37_79B9_7F4A_7C15L,
              29);
    }
    return hash * 0x9E37_79B9_7F4A_7C15L;
  }
}
