package crossword.client.screen;

import static java.util.Objects.requireNonNullElse;

import crossword.client.console.BoardPicture;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Knows what each square of a board shows, and in which style. */
final class Squares {
  private static final String EMPTY = "·";

  private final ServerFrame.Board board;
  private final Palette palette;
  private final Map<List<Integer>, String> numbers;
  private final Set<List<Integer>> circles;
  private final Map<List<Integer>, Integer> solvers = new HashMap<>();
  private final Map<List<Integer>, String> typed = new HashMap<>();
  private final Set<List<Integer>> chosen = new HashSet<>();
  private List<Integer> cursor = List.of();

  Squares(ServerFrame.Board board, Palette palette) {
    this.board = board;
    this.palette = palette;
    numbers = BoardPicture.numbers(board);
    circles = BoardPicture.circles(board);
    for (ServerFrame.Board.Clue clue : board.entries()) {
      Integer seat = clue.solvedBy();
      if (seat != null) {
        squaresOf(clue).forEach(square -> solvers.putIfAbsent(square, seat));
      }
    }
  }

  /** Marks the chosen entry, and pencils in the drafts. */
  Squares with(Cursor at, Drafts drafts) {
    ServerFrame.Board.Clue clue = at.clue(board);
    cursor = List.of(at.row(), at.column());
    chosen.addAll(squaresOf(clue));
    // The chosen entry comes last, so that its letters show where drafts cross.
    Stream.concat(board.entries().stream(), Stream.of(clue))
        .filter(ServerFrame.Board.Clue::open)
        .forEach(each -> pencilIn(each, drafts.letters(each)));
    return this;
  }

  private void pencilIn(ServerFrame.Board.Clue clue, List<String> letters) {
    List<List<Integer>> squares = squaresOf(clue);
    for (int i = 0; i < letters.size(); i++) {
      typed.put(squares.get(i), letters.get(i));
    }
  }

  private static List<List<Integer>> squaresOf(ServerFrame.Board.Clue clue) {
    int down = clue.direction() == Direction.DOWN ? 1 : 0;
    return IntStream.range(0, clue.length())
        .mapToObj(i -> List.of(clue.row() + i * down, clue.column() + i * (1 - down)))
        .toList();
  }

  /** Returns false for a gap, and for any place outside the board. */
  boolean exists(int row, int column) {
    return row >= 0
        && row < board.height()
        && column >= 0
        && column < board.width()
        && board.cells().get(row).get(column) != null;
  }

  String number(int row, int column) {
    return numbers.getOrDefault(List.of(row, column), "");
  }

  int numberWidth() {
    return numbers.values().stream().mapToInt(String::length).max().orElse(1);
  }

  /** Returns what follows the letter: a star if the square is circled. */
  String mark(int row, int column) {
    return circles.contains(List.of(row, column)) ? BoardPicture.CIRCLED : " ";
  }

  AttributedStyle style(int row, int column, boolean shaded) {
    List<Integer> square = List.of(row, column);
    if (square.equals(cursor)) {
      return palette.cursor();
    }
    if (chosen.contains(square)) {
      return palette.chosen(shaded);
    }
    Integer seat = solvers.get(square);
    return seat != null ? palette.seat(seat) : palette.paper(shaded);
  }

  /** Returns a square's letter, padded to the width. One that is only typed is in lower case. */
  AttributedString letter(int row, int column, int width, AttributedStyle style) {
    String known = requireNonNullElse(board.cells().get(row).get(column), "");
    String draft = typed.get(List.of(row, column));
    if (known.isEmpty()) {
      String lower = draft == null ? EMPTY : draft.toLowerCase(Locale.ROOT);
      return new AttributedString(
          BoardPicture.square(BoardPicture.columns(lower) > width ? "?" : lower, width),
          palette.pencil(style));
    }
    boolean clashes =
        draft != null && !withoutAccents(draft).equalsIgnoreCase(withoutAccents(known));
    return new AttributedString(
        BoardPicture.square(known, width), clashes ? palette.clash(style) : style.bold());
  }

  private static String withoutAccents(String letter) {
    return Normalizer.normalize(letter, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }
}
