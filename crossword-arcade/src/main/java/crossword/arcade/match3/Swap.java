package crossword.arcade.match3;

/** A move. Directions 0 to 3 name the neighbour: column - 1, column + 1, row + 1, row - 1. */
public record Swap(int row, int column, int direction) {
  int otherRow() {
    return row + (direction == 2 ? 1 : direction == 3 ? -1 : 0);
  }

  int otherColumn() {
    return column + (direction == 1 ? 1 : direction == 0 ? -1 : 0);
  }
}
