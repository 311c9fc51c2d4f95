package crossword.client.screen;

import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A square of the board, and the entry through it that is being answered. */
record Cursor(int row, int column, Direction direction) {
  static Cursor on(ServerFrame.Board.Clue clue) {
    return new Cursor(clue.row(), clue.column(), clue.direction());
  }

  static boolean covers(ServerFrame.Board.Clue clue, int row, int column) {
    int along = clue.direction() == Direction.ACROSS ? column - clue.column() : row - clue.row();
    return along >= 0
        && along < clue.length()
        && (clue.direction() == Direction.ACROSS ? row == clue.row() : column == clue.column());
  }

  ServerFrame.Board.Clue clue(ServerFrame.Board board) {
    return board.entries().stream()
        .filter(clue -> covers(clue, row, column))
        .min(Comparator.comparing(clue -> clue.direction() != direction))
        .orElse(board.entries().get(0));
  }

  /** Moves to the next square that way, over any gap. */
  Cursor move(ServerFrame.Board board, int down, int right) {
    Direction way = down == 0 ? Direction.ACROSS : Direction.DOWN;
    for (int r = row + down, c = column + right;
        r >= 0 && c >= 0 && r < board.height() && c < board.width();
        r += down, c += right) {
      if (board.cells().get(r).get(c) != null) {
        return new Cursor(r, c, way);
      }
    }
    return new Cursor(row, column, way);
  }

  /** Moves to the next open entry, or with {@code step} -1 the previous. */
  Cursor next(ServerFrame.Board board, int step) {
    List<ServerFrame.Board.Clue> clues = board.entries();
    int from = clues.indexOf(clue(board));
    return IntStream.rangeClosed(1, clues.size())
        .mapToObj(i -> clues.get(Math.floorMod(from + i * step, clues.size())))
        .filter(ServerFrame.Board.Clue::open)
        .findFirst()
        .map(Cursor::on)
        .orElse(this);
  }
}
