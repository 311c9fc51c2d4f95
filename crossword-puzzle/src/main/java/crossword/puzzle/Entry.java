package crossword.puzzle;

import crossword.protocol.Direction;

/** An answer at its place on the board. Rows and columns count from 0. */
public record Entry(Label label, int row, int column, Answer answer, String question) {
  public int length() {
    return answer.length();
  }

  public int rowOf(int square) {
    return label.direction() == Direction.DOWN ? row + square : row;
  }

  public int columnOf(int square) {
    return label.direction() == Direction.ACROSS ? column + square : column;
  }
}
