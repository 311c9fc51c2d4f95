package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What Anki puts into a list that it exports: HTML in the fields, and lines such as {@code
 * #separator:tab} at the top.
 */
final class AnkiExport {
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)\"?#(separator|html|tags|columns|notetype|deck|if matches|\\w+ column):(.*)");
  private static final Map<String, Character> SEPARATORS =
      Map.of("tab", '\t', "comma", ',', "semicolon", ';', "space", ' ', "pipe", '|', "colon", ':');
  private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");

  /** Old versions write no settings. Nobody types these in a question about HTML. */
  private static final Pattern TELLTALE =
      Pattern.compile(
          "\\w&nbsp;|\\s&amp;\\s|\\[sound:|<img src=\"|\\w</(?:div|span|[biu])>|\\w<br ?/?>\\w");

  private final Map<String, String> settings = new HashMap<>();
  private final String body;

  AnkiExport(String text) {
    List<String> top =
        text.lines().takeWhile(line -> SETTING.matcher(line).matches()).limit(20).toList();
    for (String line : top) {
      Matcher setting = SETTING.matcher(line);
      if (setting.matches()) {
        settings.put(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2));
      }
    }
    body =
        Stream.concat(top.stream().map(AnkiExport::header), text.lines().skip(top.size()))
            .collect(joining("\n"));
  }

  /** Returns the names of the columns if this setting has them, and otherwise an empty line. */
  private static String header(String setting) {
    String names = setting.replaceFirst("(?i)^#columns:", "");
    return !names.equals(setting) && ColumnNames.nameBothColumns(List.of(names.split("[\t,;|]")))
        ? names
        : "";
  }

  /** Returns the text with empty lines in place of the settings. */
  String body() {
    return body;
  }

  Optional<Character> separator() {
    String name = settings.getOrDefault("separator", "");
    return name.length() == 1
        ? Optional.of(name.charAt(0))
        : Optional.ofNullable(SEPARATORS.get(word("separator")));
  }

  private String word(String setting) {
    return settings.getOrDefault(setting, "").replaceAll("\\W", "").toLowerCase(Locale.ROOT);
  }

  /** Makes text of the HTML, and empties the columns in which Anki keeps its decks and tags. */
  List<Row> plain(List<Row> rows, Remarks remarks) {
    Optional<Row> marked =
        rows.stream()
            .filter(
                row ->
                    row.separator() == '\t'
                        && row.cells().stream().anyMatch(TELLTALE.asPredicate()))
            .findFirst();
    if (settings.isEmpty() && marked.isEmpty()) {
      return rows;
    }
    boolean html = word("html").equals("true") || (word("html").isEmpty() && marked.isPresent());
    if (settings.isEmpty()) {
      remarks.warn(
          marked.orElseThrow().line(),
          "This line has HTML, as Anki's exports do, so the list's tags were left out.");
    }
    Set<String> passedOver =
        settings.keySet().stream()
            .filter(name -> name.endsWith(" column"))
            .map(this::word)
            .collect(Collectors.toSet());
    List<Row> plain = new ArrayList<>();
    for (Row row : rows) {
      List<String> cells = new ArrayList<>();
      for (String cell : row.cells()) {
        // Two words on two lines are two forms of one answer.
        String silent =
            SOUND
                .matcher(cell)
                .replaceAll("")
                .replaceFirst("^(\\p{L}++)<br ?/?>(\\p{L}++)$", "$1 / $2");
        cells.add(
            passedOver.contains(String.valueOf(cells.size() + 1))
                ? ""
                : html ? Markup.textOfAnyTags(silent) : silent);
      }
      Row.of(row.line(), cells).ifPresent(plain::add);
    }
    return plain;
  }
}
