package crossword.arcade.match3;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A scratch copy of a position, on which a swap is made and its cascade runs. */
final class Settling {
  private record Template(int length, int up, int right) {}

  /** In order of priority. */
  private static final List<Template> TEMPLATES =
      List.of(
          new Template(4, 1, 0),
          new Template(4, 0, 1),
          new Template(3, 1, 0),
          new Template(3, 0, 1));

  private final Definition definition;
  private final int rows;
  private final int columns;
  private final int[] candies;
  private final int[] counters;
  private final int[] offsets;
  private int score;

  Settling(Position from) {
    definition = from.definition();
    rows = definition.rows();
    columns = definition.columns();
    candies = from.candies().toArray();
    counters = from.counters().toArray();
    offsets = from.offsets().stream().mapToInt(Integer::intValue).toArray();
    score = from.score();
  }

  /** Makes the swap, and returns whether it is legal. */
  boolean swap(Swap swap) {
    if (swap.direction() < 0
        || swap.direction() > 3
        || !onBoard(swap.row(), swap.column())
        || !onBoard(swap.otherRow(), swap.otherColumn())) {
      return false;
    }
    int one = swap.row() * columns + swap.column();
    int other = swap.otherRow() * columns + swap.otherColumn();
    int held = candies[one];
    candies[one] = candies[other];
    candies[other] = held;
    return TEMPLATES.stream()
        .anyMatch(
            template ->
                IntStream.range(0, candies.length).anyMatch(cell -> matches(template, cell)));
  }

  Position finish(int moves) {
    refill();
    for (int round = 0; round < Position.MOST_ROUNDS && fire(); round++) {
      refill();
    }
    return new Position(
        definition,
        Cells.of(rows, columns, candies),
        Cells.of(rows, columns, counters),
        Arrays.stream(offsets).boxed().toList(),
        moves,
        score);
  }

  private boolean onBoard(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  private boolean matches(Template template, int cell) {
    int last = template.length() - 1;
    boolean same =
        candies[cell] != Position.GAP
            && onBoard(
                cell / columns + last * template.up(), cell % columns + last * template.right());
    for (int i = 1; same && i <= last; i++) {
      same = candies[cell + i * (template.up() * columns + template.right())] == candies[cell];
    }
    return same;
  }

  private boolean fire() {
    boolean fired = false;
    for (Template template : TEMPLATES) {
      for (int cell = 0; cell < candies.length; cell++) {
        if (matches(template, cell)) {
          fired = true;
          for (int i = 0; i < template.length(); i++) {
            empty(cell + i * (template.up() * columns + template.right()));
          }
        }
      }
    }
    return fired;
  }

  private void empty(int cell) {
    candies[cell] = Position.GAP;
    if (counters[cell] > 0) {
      counters[cell]--;
      score++;
    }
  }

  private void refill() {
    Cells supply = definition.supply();
    for (int column = 0; column < columns; column++) {
      int filled = 0;
      for (int row = 0; row < rows; row++) {
        if (candies[row * columns + column] != Position.GAP) {
          candies[filled++ * columns + column] = candies[row * columns + column];
        }
      }
      while (filled < rows) {
        candies[filled++ * columns + column] =
            supply.at(Math.floorMod(offsets[column]++, supply.rows()), column);
      }
    }
  }
}
