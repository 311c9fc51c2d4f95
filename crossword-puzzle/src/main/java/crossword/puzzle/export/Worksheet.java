package crossword.puzzle.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.Resources;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;

/** A page to print: the empty grid and its questions, then the answer key on a page of its own. */
public final class Worksheet {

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
        <body><section class="%s"><header><h1>%s</h1><p class="name">Name</p></header>%s%s<div class="clues" dir="%s">%s</div></section>
        <section class="key"><header><h1>%s: answers</h1></header>%s</section></body></html>
        """,
        requireNonNullElse(puzzle.language().tag(), "en"),
        title,
        Resources.text(Worksheet.class, "/crossword/pages/worksheet.css"),
        puzzle.entries().size() > 44 ? "long" : "short",
        title,
        about,
        new GridDrawing(puzzle, false).svg(),
        puzzle.isRightToLeft() ? "rtl" : "ltr",
        questions(puzzle),
        title,
        new GridDrawing(puzzle, true).svg());
  }

  private static String questions(Puzzle puzzle) {
    StringBuilder html = new StringBuilder();
    for (Direction direction : Direction.values()) {
      if (puzzle.entries().stream().anyMatch(entry -> entry.label().direction() == direction)) {
        html.append(direction == Direction.ACROSS ? "<h2>Across</h2>" : "<h2>Down</h2>");
      }
      puzzle.entries().stream()
          .filter(entry -> entry.label().direction() == direction)
          .forEach(
              entry -> {
                String length = " (" + length(entry.answer()) + ")";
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

  private static String length(Answer answer) {
    return answer.letterCount() == answer.length()
        ? requireNonNullElse(answer.pattern(), String.valueOf(answer.length()))
        : answer.letterCount() + " letters in " + answer.length() + " squares";
  }
}
