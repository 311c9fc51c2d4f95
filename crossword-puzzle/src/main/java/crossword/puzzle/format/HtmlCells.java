package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes text of a table whose cells are HTML, as flashcard and quiz programs write them. */
final class HtmlCells {

  private static final Pattern SOUND =
      Pattern.compile("\\[sound:[^\\[\\]]*+]|\\[\\[type:[^\\[\\]]*+]]");

  /** Programs write these. Someone who asks about HTML would hardly type them so. */
  private static final Pattern OF_A_PROGRAM =
      Pattern.compile(
          "\\w&nbsp;|&nbsp;\\w|\\s&amp;\\s|\\w&#\\d++;\\w|\\[sound:|[\\p{L}.,]<(?:br ?/?|div)>|^<(p|div|span)\\b[^<>]*+>.*</\\1>$");

  private static final Pattern FORMATTING =
      Pattern.compile("\\S</(?:div|span|font|em|strong|su[bp]|[biup])>|<img src=\"");

  private HtmlCells() {}

  /** {@code html} is null unless the file or its author says. */
  static List<Row> plain(List<Row> rows, @Nullable Boolean html, Remarks remarks)
      throws BadPuzzleException {
    if (!(html != null ? html : isHtml(rows, remarks))) {
      return rows;
    }
    return rows.stream()
        .flatMap(
            row -> Row.of(row.line(), row.cells().stream().map(HtmlCells::text).toList()).stream())
        .toList();
  }

  private static String text(String cell) {
    return Markup.linesOf(SOUND.matcher(cell).replaceAll(""));
  }

  private static boolean isHtml(List<Row> rows, Remarks remarks) throws BadPuzzleException {
    List<Row> written =
        rows.stream().filter(row -> cellWith(OF_A_PROGRAM, row).isPresent()).toList();
    List<Row> marked = rows.stream().filter(row -> marked(row).isPresent()).toList();
    // The question of a numbered row may have any text.
    if (marked.isEmpty() || NumberedTable.hasDirections(rows)) {
      return false;
    }
    Row first = written.isEmpty() ? marked.get(0) : written.get(0);
    // Old versions of Anki write tabs and HTML, and do not say so.
    if (written.size() * 2 > rows.size() || first.separator() == '\t') {
      remarks.warn(first.line(), "The cells are HTML, so their tags were left out.");
      return true;
    }
    if (written.isEmpty() && (marked.size() < 3 || marked.size() * 2 <= rows.size())) {
      remarks.warn(first.line(), "Kept the HTML on this line as text.");
      return false;
    }
    String cell = marked(first).orElseThrow();
    throw remarks.stopToAsk(
        first.line(),
        "Are the cells HTML?",
        List.of(
            new Reading(Setting.HTML, "yes", "read " + Remarks.quote(Markup.tidy(text(cell)))),
            new Reading(Setting.HTML, "no", "read " + Remarks.quote(cell))));
  }

  private static Optional<String> marked(Row row) {
    return cellWith(OF_A_PROGRAM, row).or(() -> cellWith(FORMATTING, row));
  }

  private static Optional<String> cellWith(Pattern sign, Row row) {
    return row.cells().stream().filter(sign.asPredicate()).findFirst();
  }
}
