package crossword.arcade.tictactoe;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A board of nine squares in reading order, each {@code X} (player 1), {@code O} (player 2) or a
 * space.
 */
record Grid(String squares) {
  static final Grid EMPTY = new Grid(" ".repeat(9));
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  /** Player 1 begins. */
  int turn() {
    return squares.replace(" ", "").length() % 2 + 1;
  }

  /** Returns the protocol's refusal of a move, if it has one. */
  Optional<String> refusal(int player, int row, int column) {
    if (player != turn()) {
      return Optional.of("Not Player " + player + " turn");
    }
    if (row < 0 || row > 2 || column < 0 || column > 2) {
      return Optional.of("Illegal Board Position");
    }
    return squares.charAt(3 * row + column) == ' '
        ? Optional.empty()
        : Optional.of("Position " + row + " " + column + " is taken, try again");
  }

  Grid choose(int row, int column) {
    return new Grid(
        new StringBuilder(squares)
            .replace(3 * row + column, 3 * row + column + 1, turn() == 1 ? "X" : "O")
            .toString());
  }

  boolean won() {
    return Arrays.stream(LINES)
        .anyMatch(
            line ->
                squares.charAt(line[0]) != ' '
                    && Arrays.stream(line).map(squares::charAt).distinct().count() == 1);
  }

  boolean full() {
    return !squares.contains(" ");
  }

  List<String> picture() {
    IntFunction<String> row =
        i ->
            i
                + "  "
                + squares.charAt(3 * i)
                + " | "
                + squares.charAt(3 * i + 1)
                + " | "
                + squares.charAt(3 * i + 2);
    return List.of(
        "   0   1   2", row.apply(0), "  ---+---+---", row.apply(1), "  ---+---+---", row.apply(2));
  }
}
