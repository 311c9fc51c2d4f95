package crossword.puzzle.layout;

import java.util.Arrays;

/** Where each word lies. A word that is not on the board has no direction. */
final class Placement {
  final int[] direction;
  final int[] row;
  final int[] column;

  Placement(int words) {
    direction = new int[words];
    row = new int[words];
    column = new int[words];
    Arrays.fill(direction, Words.NONE);
  }

  void set(int word, int way, int startRow, int startColumn) {
    direction[word] = way;
    row[word] = startRow;
    column[word] = startColumn;
  }

  boolean has(int word) {
    return direction[word] != Words.NONE;
  }

  int placed() {
    return (int) Arrays.stream(direction).filter(way -> way != Words.NONE).count();
  }

  boolean complete() {
    return placed() == direction.length;
  }

  Placement copy() {
    Placement copy = new Placement(direction.length);
    for (int word = 0; word < direction.length; word++) {
      copy.set(word, direction[word], row[word], column[word]);
    }
    return copy;
  }
}
