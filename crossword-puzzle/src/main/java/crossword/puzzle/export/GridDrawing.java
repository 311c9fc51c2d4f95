package crossword.puzzle.export;

import crossword.protocol.Direction;
import crossword.puzzle.Puzzle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** A puzzle's grid as SVG, with the letters of the squares that are {@code shown}. */
record GridDrawing(Puzzle puzzle, IntPredicate shown) {
  private static final double LARGEST_SQUARE_MM = 12;
  private static final int SIDE = 40;

  String svg() {
    Map<Integer, Integer> numbers = puzzle.numbers();
    List<List<@Nullable String>> cells = puzzle.cells(shown);
    StringBuilder squares = new StringBuilder();
    StringBuilder bars = new StringBuilder();
    for (int square = 0; square < puzzle.width() * puzzle.height(); square++) {
      int row = square / puzzle.width();
      int column = square % puzzle.width();
      String letter = cells.get(row).get(column);
      if (letter == null) {
        continue;
      }
      int x = SIDE * (puzzle.isRightToLeft() ? puzzle.width() - 1 - column : column);
      int y = SIDE * row;
      squares.append(
          "\n<g transform=\"translate(" + x + " " + y + ")\"><rect width=\"40\" height=\"40\"/>");
      if (puzzle.markings().circles().contains(square)) {
        squares.append("<circle cx=\"20\" cy=\"20\" r=\"19\"/>");
      }
      squares.append(number(numbers.get(square))).append(letter(letter)).append("</g>");
      if (puzzle.barAfter(row, column, Direction.ACROSS)) {
        bars.append("M" + (puzzle.isRightToLeft() ? x : x + SIDE) + " " + y + "v40");
      }
      if (puzzle.barAfter(row, column, Direction.DOWN)) {
        bars.append("M" + x + " " + (y + SIDE) + "h40");
      }
    }
    return String.format(
        Locale.ROOT,
        "<svg role=\"img\" aria-label=\"Grid\" height=\"%.1fmm\" viewBox=\"-2 -2 %d %d\">%s<path d=\"%s\"/></svg>",
        Math.min(LARGEST_SQUARE_MM, PagePlan.WIDTH / puzzle.width()) * puzzle.height(),
        SIDE * puzzle.width() + 4,
        SIDE * puzzle.height() + 4,
        squares,
        bars);
  }

  private String number(@Nullable Integer number) {
    if (number == null) {
      return "";
    }
    String corner =
        puzzle.isRightToLeft() ? "class=\"number right\" x=\"38\"" : "class=\"number\" x=\"2\"";
    return "<text " + corner + " y=\"13\">" + number + "</text>";
  }

  private String letter(String letter) {
    String fit =
        puzzle.language().squares(letter).size() > 1
            ? " textLength=\"34\" lengthAdjust=\"spacingAndGlyphs\""
            : "";
    return letter.isEmpty()
        ? ""
        : "<text x=\"20\" y=\"34\"" + fit + ">" + Entities.escape(letter) + "</text>";
  }
}
