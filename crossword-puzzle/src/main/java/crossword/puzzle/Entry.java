package crossword.puzzle;

import static java.util.Objects.requireNonNullElse;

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

  /** Returns the question as it is printed, such as "A cold treat (3,5)". */
  public String questionWithLength() {
    String letters =
        answer.letterCount() == length()
            ? requireNonNullElse(answer.pattern(), String.valueOf(length()))
            : answer.letterCount() + " letters in " + length() + " squares";
    String ending = " (" + letters + ")";
    return question.endsWith(ending) ? question : question + ending;
  }
}
