package crossword.puzzle.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.protocol.Direction;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** A page to print: the empty grid and its questions, then the answer key on a page of its own. */
public final class Worksheet {
  private static final int SIDE = 40;

  private Worksheet() {}

  public static String html(Puzzle puzzle) {
    String title = Entities.escape(requireNonNullElse(puzzle.heading().title(), "Crossword"));
    String about =
        Stream.of(puzzle.heading().credit(), puzzle.heading().note())
            .filter(Objects::nonNull)
            .map(text -> "<p>" + Entities.escape(text) + "</p>")
            .collect(joining());
    return String.format(
        Locale.ROOT,
        """
        <!doctype html>
        <html lang="%s"><head><meta charset="utf-8"><title>%s</title><style>%s</style></head>
        <body><section class="%s"><header><h1>%s</h1><p class="name">Name</p></header>%s%s<div class="clues">%s</div></section>
        <section class="key"><header><h1>%s: answers</h1></header>%s</section></body></html>
        """,
        requireNonNullElse(puzzle.language().tag(), "en"),
        title,
        Resources.text(Worksheet.class, "/crossword/pages/worksheet.css"),
        puzzle.entries().size() > 44 ? "long" : "short",
        title,
        about,
        grid(puzzle, false),
        questions(puzzle),
        title,
        grid(puzzle, true));
  }

  private static String questions(Puzzle puzzle) {
    StringBuilder html = new StringBuilder();
    for (Direction direction : Direction.values()) {
      html.append(direction == Direction.ACROSS ? "<h2>Across</h2>" : "<h2>Down</h2>");
      puzzle.entries().stream()
          .filter(entry -> entry.label().direction() == direction)
          .forEach(
              entry -> {
                String length =
                    " (" + requireNonNullElse(entry.answer().pattern(), entry.length()) + ")";
                html.append(
                    "\n<p><b>"
                        + entry.label().number()
                        + "</b><span dir=\"auto\">"
                        + Entities.escape(entry.question())
                        + (entry.question().endsWith(length) ? "" : length)
                        + "</span></p>");
              });
    }
    return html.toString();
  }

  private static String grid(Puzzle puzzle, boolean answers) {
    Map<Integer, Integer> numbers = puzzle.numbers();
    List<List<@Nullable String>> cells = puzzle.cells(square -> true);
    StringBuilder squares = new StringBuilder();
    StringBuilder bars = new StringBuilder();
    for (int square = 0; square < puzzle.width() * puzzle.height(); square++) {
      int row = square / puzzle.width();
      int column = square % puzzle.width();
      String letter = cells.get(row).get(column);
      if (letter != null) {
        String number =
            numbers.containsKey(square)
                ? "<text class=\"number\" x=\"2\" y=\"12\">" + numbers.get(square) + "</text>"
                : "";
        String fit =
            puzzle.language().squares(letter).size() > 1
                ? " textLength=\"34\" lengthAdjust=\"spacingAndGlyphs\""
                : "";
        squares.append(
            "\n<g transform=\"translate("
                + SIDE * column
                + " "
                + SIDE * row
                + ")\"><rect width=\"40\" height=\"40\"/>"
                + number
                + (answers
                    ? "<text x=\"20\" y=\"32\"" + fit + ">" + Entities.escape(letter) + "</text>"
                    : "")
                + "</g>");
        bars.append(
                puzzle.barAfter(row, column, Direction.ACROSS)
                    ? "M" + SIDE * (column + 1) + " " + SIDE * row + "v40"
                    : "")
            .append(
                puzzle.barAfter(row, column, Direction.DOWN)
                    ? "M" + SIDE * column + " " + SIDE * (row + 1) + "h40"
                    : "");
      }
    }
    return "<svg role=\"img\" aria-label=\"Grid\" width=\""
        + 12 * puzzle.width()
        + "mm\" viewBox=\"-2 -2 "
        + (SIDE * puzzle.width() + 4)
        + " "
        + (SIDE * puzzle.height() + 4)
        + "\">"
        + squares
        + "<path d=\""
        + bars
        + "\"/></svg>";
  }
}
