package crossword.arcade.match3.bot;

import crossword.arcade.match3.Position;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Judges a position by the counters that are left, each weighted by how seldom its cell fires. A
 * bottom corner may weigh many times as much as a cell at the top.
 */
final class Difficulty {
  private static final int SAMPLE_MOVES = 6_000;

  /** The cost of a position is below this. */
  static final int CEILING = 1 << 20;

  private final int columns;
  private final int bytes;

  /**
   * For each column, each pair of rows and each value of their byte: what those two counters cost.
   */
  private final int[] costs;

  /** Plays at random from a position, and returns how often each cell fired, column by column. */
  static double[] sample(Position position, BooleanSupplier cancelled) {
    PackedEngine engine = new PackedEngine(position.definition());
    int rows = position.definition().rows();
    int columns = position.definition().columns();
    long[] start = engine.pack(position);
    long[] board = start.clone();
    int[] moves = new int[engine.mostMoves()];
    double[] firings = new double[rows * columns];
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < SAMPLE_MOVES && !cancelled.getAsBoolean(); i++) {
      int count = engine.legalMoves(board, 0, moves);
      if (count == 0 || i % 30 == 29) {
        board = start.clone();
        continue;
      }
      Arrays.fill(board, columns, 2 * columns, 0x1111_1111_1111_1111L);
      engine.play(board, 0, moves[random.nextInt(count)], board, 0);
      for (int cell = 0; cell < firings.length; cell++) {
        firings[cell] += 1 - ((board[columns + cell / rows] >>> (4 * (cell % rows))) & 1);
      }
    }
    return firings;
  }

  /** {@code emphasis} 0 weighs all cells alike; 1 weighs them by the inverse of their firings. */
  Difficulty(Position position, double[] firings, double emphasis) {
    int rows = position.definition().rows();
    columns = position.definition().columns();
    bytes = (rows + 1) / 2;
    double[] weights =
        Arrays.stream(firings).map(count -> Math.pow(count + 20, -emphasis)).toArray();
    double total =
        IntStream.range(0, weights.length)
            .mapToDouble(cell -> weights[cell] * position.counters().at(cell % rows, cell / rows))
            .sum();
    costs = new int[columns * bytes * 256];
    for (int i = 0; i < costs.length; i++) {
      int column = (i >> 8) / bytes;
      for (int half = 0, row = (i >> 8) % bytes * 2; half < 2 && row + half < rows; half++) {
        costs[i] +=
            ((i >> (4 * half)) & 15)
                * (int)
                    Math.min(
                        CEILING, 1 + weights[column * rows + row + half] / total * CEILING / 2);
      }
    }
  }

  /** Returns 0 exactly for a won position. */
  int cost(long[] position, int at) {
    int cost = 0;
    for (int column = 0; column < columns; column++) {
      int table = (column * bytes) << 8;
      for (long counters = position[at + columns + column];
          counters != 0;
          counters >>>= 8, table += 256) {
        cost += costs[table + (int) (counters & 255)];
      }
    }
    return cost;
  }
}
