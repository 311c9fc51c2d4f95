package crossword.arcade.match3;

import java.util.Arrays;
import java.util.List;

/** A grid of numbers, with row 0 at the bottom. Immutable. */
public record Cells(int rows, int columns, List<Integer> data) {
  static Cells of(int rows, int columns, int[] data) {
    return new Cells(rows, columns, Arrays.stream(data).boxed().toList());
  }

  public int at(int row, int column) {
    return data.get(row * columns + column);
  }

  int[] toArray() {
    return data.stream().mapToInt(Integer::intValue).toArray();
  }
}
