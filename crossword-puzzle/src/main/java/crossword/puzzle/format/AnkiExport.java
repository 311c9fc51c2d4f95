package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Anki puts into a list that it exports: cards, cloze notes, and lines such as {@code
 * #separator:tab} at the top.
 */
final class AnkiExport {
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)\"?#(separator|html|tags|columns|notetype|deck|if matches|\\w+ column):(.*)");
  private static final Map<String, Character> SEPARATORS =
      Map.of("tab", '\t', "comma", ',', "semicolon", ';', "space", ' ', "pipe", '|', "colon", ':');

  /** A hidden word and its hint, as a note has it, or as the back of its card does. */
  private static final Pattern CLOZE =
      Pattern.compile(
          "\\{\\{c\\d++::([^{}]{1,500}?)(?:::([^{}]{0,500}+))?}}|<span class=\"?cloze\\b[^<>]*+>([^\\[<][^<]*+)</span>");

  /** The back of a card repeats its front above this. */
  private static final Pattern BACK_OF_CARD = Pattern.compile("<hr id=\"?answer\"? ?/?>");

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
    // Old versions have no settings, and a cloze note may have only one field.
    String name = settings.getOrDefault("separator", body.contains("{{c1::") ? "\t" : "");
    return name.length() == 1
        ? Optional.of(name.charAt(0))
        : Optional.ofNullable(SEPARATORS.get(word("separator")));
  }

  private String word(String setting) {
    return settings.getOrDefault(setting, "").replaceAll("\\W", "").toLowerCase(Locale.ROOT);
  }

  /** Returns null if the file does not say. */
  @Nullable Boolean isHtml() {
    return word("html").isEmpty() ? null : word("html").equals("true");
  }

  /**
   * Empties the columns in which Anki keeps its decks and tags, and makes rows of cards and cloze
   * notes.
   */
  List<Row> notes(List<Row> rows) {
    Set<String> passedOver =
        settings.keySet().stream()
            .filter(name -> name.endsWith(" column"))
            .map(this::word)
            .collect(toSet());
    List<Row> notes = new ArrayList<>();
    for (Row row : rows) {
      List<String> fields = new ArrayList<>();
      for (String cell : row.cells()) {
        String[] sides = BACK_OF_CARD.split(cell, 2);
        fields.add(
            passedOver.contains(String.valueOf(fields.size() + 1)) ? "" : sides[sides.length - 1]);
      }
      List<String> note =
          fields.stream().flatMap(field -> cloze(field).stream()).findFirst().orElse(fields);
      (note.equals(row.cells()) ? Optional.of(row) : Row.of(row.line(), note))
          .ifPresent(notes::add);
    }
    return notes;
  }

  /** The first hidden word is the answer, and any others are shown. */
  private static Optional<List<String>> cloze(String field) {
    Matcher first = CLOZE.matcher(field);
    if (!first.find()) {
      return Optional.empty();
    }
    String answer = hidden(first);
    String blank = first.group(2) == null ? "___" : "___ (" + first.group(2) + ")";
    return Optional.of(
        List.of(
            answer,
            CLOZE
                .matcher(field)
                .replaceAll(
                    each ->
                        Matcher.quoteReplacement(
                            hidden(each).equals(answer) ? blank : hidden(each)))));
  }

  private static String hidden(MatchResult cloze) {
    return cloze.group(cloze.group(1) != null ? 1 : 3);
  }
}
