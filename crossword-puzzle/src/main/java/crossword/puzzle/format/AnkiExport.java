package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
    boolean repeatsFronts =
        !settings.isEmpty()
            && rows.stream().allMatch(row -> row.cell(1).startsWith(row.cell(0) + " "));
    List<Row> notes = new ArrayList<>();
    for (Row row : rows) {
      List<String> fields = new ArrayList<>();
      for (String cell : row.cells()) {
        String[] sides = BACK_OF_CARD.split(cell, 2);
        fields.add(
            passedOver.contains(String.valueOf(fields.size() + 1)) ? "" : sides[sides.length - 1]);
      }
      int first =
          (int)
              IntStream.iterate(1, i -> passedOver.contains(String.valueOf(i)), i -> i + 1).count();
      List<String> note = new ArrayList<>(Collections.nCopies(first, ""));
      List<String> own = fields.subList(Math.min(first, fields.size()), fields.size());
      note.addAll(
          own.stream()
              .flatMap(field -> cloze(field).stream())
              .findFirst()
              .or(() -> plainCard(own, repeatsFronts))
              .orElse(own));
      (note.equals(row.cells()) ? Optional.of(row) : Row.of(row.line(), note))
          .ifPresent(notes::add);
    }
    return notes;
  }

  /** Without HTML, a card's back still has its front, or has it with the gap filled. */
  private static Optional<List<String>> plainCard(List<String> sides, boolean repeatsFronts) {
    if (sides.size() < 2) {
      return Optional.empty();
    }
    String front = sides.get(0);
    String back = sides.get(1);
    String[] around = front.split("\\[\\.\\.\\.]", -1);
    int end =
        around.length == 2 && back.startsWith(around[0])
            ? around[1].isEmpty() ? back.length() : back.indexOf(around[1], around[0].length())
            : -1;
    if (end >= 0) {
      return Optional.of(
          List.of(back.substring(around[0].length(), end), around[0] + "___" + around[1]));
    }
    return repeatsFronts && back.startsWith(front)
        ? Optional.of(List.of(front, back.substring(front.length())))
        : Optional.empty();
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
