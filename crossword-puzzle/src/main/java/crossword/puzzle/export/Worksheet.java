package crossword.puzzle.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.protocol.Direction;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.Resources;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;

/**
 * Pages to print: for each version the empty grid and its questions, and then for each its key.
 *
 * @param wordBank whether the answers are listed, in alphabetical order
 * @param firstLetters whether each entry's first letter is given
 * @param versions how many different boards of the same words to print
 */
public record Worksheet(boolean wordBank, boolean firstLetters, int versions) {
  public static final Worksheet PLAIN = new Worksheet(false, false, 1);
  public static final int MAX_VERSIONS = 26;

  public Worksheet {
    if (versions < 1 || versions > MAX_VERSIONS) {
      throw new IllegalArgumentException("Choose 1 to " + MAX_VERSIONS + " versions.");
    }
  }

  /** Each version after the first is laid out here, which can take seconds. */
  public String html(Puzzle puzzle) throws BadPuzzleException {
    String title = requireNonNullElse(puzzle.heading().title(), "Crossword");
    StringBuilder sheets = new StringBuilder();
    StringBuilder keys = new StringBuilder();
    char letter = 'A';
    for (Puzzle version : Versions.of(puzzle, versions)) {
      String heading = versions == 1 ? title : title + ", version " + letter++;
      sheets.append(pages(version, heading));
      keys.append(
          section(
              "key", heading + ": answers", "", new GridDrawing(version, square -> true).svg()));
    }
    return String.format(
        Locale.ROOT,
        """
        <!doctype html>
        <html lang="%s"><head><meta charset="utf-8"><title>%s</title><style>%s</style></head>
        <body>%s%s</body></html>
        """,
        requireNonNullElse(puzzle.language().tag(), "en"),
        Entities.escape(title),
        Resources.text(Worksheet.class, "/crossword/pages/worksheet.css"),
        sheets,
        keys);
  }

  private String pages(Puzzle puzzle, String heading) {
    List<String> notes =
        Stream.of(
                puzzle.heading().credit(), puzzle.heading().note(), wordBank ? bank(puzzle) : null)
            .filter(Objects::nonNull)
            .toList();
    Set<Integer> shown = new HashSet<>(puzzle.markings().given());
    if (firstLetters) {
      shown.addAll(puzzle.numbers().keySet());
    }
    PagePlan plan = PagePlan.of(puzzle, heading, notes);
    String size = plan.smallType() ? "small" : "normal";
    String first =
        notes.stream()
                .map(note -> "<p class=\"note\" dir=\"auto\">" + Entities.escape(note) + "</p>")
                .collect(joining())
            + new GridDrawing(puzzle, shown::contains).svg()
            + questions(puzzle, plan.pages().get(0));
    return section(size, heading, "<p class=\"name\">Name</p>", first)
        + plan.pages().stream()
            .skip(1)
            .map(entries -> section(size, heading, "", questions(puzzle, entries)))
            .collect(joining());
  }

  private static String section(String kind, String heading, String besideHeading, String body) {
    return "\n<section class=\""
        + kind
        + "\"><header><h1 dir=\"auto\">"
        + Entities.escape(heading)
        + "</h1>"
        + besideHeading
        + "</header>"
        + body
        + "</section>";
  }

  private static String bank(Puzzle puzzle) {
    return "Word bank: "
        + puzzle.entries().stream()
            .map(entry -> entry.answer().withBreaks())
            .sorted(
                java.text.Collator.getInstance(
                    Locale.forLanguageTag(requireNonNullElse(puzzle.language().tag(), "en"))))
            .collect(joining(" · "));
  }

  private static String questions(Puzzle puzzle, List<Entry> entries) {
    StringBuilder html = new StringBuilder();
    Direction section = null;
    for (Entry entry : entries) {
      if (entry.label().direction() != section) {
        section = entry.label().direction();
        html.append(section == Direction.ACROSS ? "<h2>Across</h2>" : "<h2>Down</h2>");
      }
      html.append(
          "\n<p><b>"
              + entry.label().number()
              + "</b><span dir=\"auto\">"
              + Entities.escape(entry.questionWithLength())
              + "</span></p>");
    }
    return "<div class=\"clues\" dir=\""
        + (puzzle.isRightToLeft() ? "rtl" : "ltr")
        + "\">"
        + html
        + "</div>";
  }
}
