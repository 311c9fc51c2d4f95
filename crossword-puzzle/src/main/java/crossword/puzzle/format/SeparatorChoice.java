package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the separator of a text. A header that we know, or numbered rows, settle it. Otherwise each
 * row says at which separators it could be cut, and if two of them fit the whole list, the author
 * is asked.
 */
final class SeparatorChoice {
  private static final int SAMPLE_LINES = 200;
  private static final int SAMPLE_COLUMNS = 2_000;
  private static final int MOST_WORDS_IN_FORMS = 6;
  private static final int MOST_SIGNS_TRIED = 3;
  private static final Pattern SIGN =
      Pattern.compile("(?!\\.(?!\\.))[^\\p{L}\\p{M}\\p{N}\\h'’\"()]{1,20}");
  private static final Pattern QUOTED_CELL =
      Pattern.compile("(?m)(?<=^|[,;|\t]) *+\"((?:[^\"]++|\"\")*+)\"(?= *+(?:[,;|\t]|$))");
  private static final Pattern EDGES = Pattern.compile("^[\\h,;|]++|(?<![\\h,;|])[\\h,;|]++$");
  private static final Pattern NUMBERED = Pattern.compile("\\d{1,9}(?:\\.0*)? *+([,;|\t])");
  private static final Pattern STARTS_A_SENTENCE =
      Pattern.compile(
          "(?i)\\p{L}{1,2}|the|this|that|these|there|they|you|and|for|der|die|das|les|los|las|una|une");

  /** The first lines, with no separators at their ends or inside quotes. */
  private final List<String> lines;

  SeparatorChoice(String text) {
    String start =
        text.lines()
            .filter(line -> !line.matches("[\\s,;|\"]*+"))
            .limit(SAMPLE_LINES)
            .map(line -> line.substring(0, Math.min(line.length(), SAMPLE_COLUMNS)))
            .collect(joining("\n"));
    lines =
        QUOTED_CELL
            .matcher(start)
            .replaceAll(cell -> masked(cell, start))
            .lines()
            .dropWhile(Header::isComment)
            .map(line -> EDGES.matcher(line.replaceAll("&#?\\w{2,8};", "_")).replaceAll(""))
            .toList();
  }

  /** A spreadsheet with one column quotes whole lines, and a sign may still divide those. */
  private static String masked(MatchResult cell, String text) {
    boolean wholeLine =
        (cell.start() == 0 || text.charAt(cell.start() - 1) == '\n')
            && (cell.end() == text.length() || text.charAt(cell.end()) == '\n');
    return Matcher.quoteReplacement(
        cell.group(1).replaceAll(wholeLine ? "[,;|\t\n]" : "[^\\p{L}\\p{N} ]| (?= )", "_"));
  }

  /** Returns a comma if nothing divides the rows. The table's reader then says so. */
  Separator choose(Remarks remarks) throws BadPuzzleException {
    for (Separator separator : Separator.OF_SPREADSHEETS) {
      if (dividesHeader(separator) || followsRowNumbers(separator)) {
        return separator;
      }
    }
    List<Separator> fitting = new ArrayList<>(fitting());
    boolean bySpace = dividedBy(Separator.SPACE).size() * 2 > lines.size() && !isProse();
    Optional<String> unclearSpace =
        dividedBy(Separator.SPACE).stream()
            .filter(row -> !Looks.changesStyle(WrittenAnswer.withoutListMark(row)))
            .findFirst();
    List<Separator> unusual = fitting.isEmpty() ? unusualSigns() : List.of();
    if (!unusual.isEmpty()) {
      throw ask(
          "No usual separator divides these lines.", unusual, lines.get(lines.size() - 1), remarks);
    }
    if (bySpace && fitting.isEmpty() && unclearSpace.isPresent()) {
      throw ask(
          "Only spaces divide these lines. Put a tab or a comma between each answer and its question, unless every answer is one word.",
          List.of(Separator.SPACE),
          unclearSpace.get(),
          remarks);
    }
    // As in "comet An icy, bright visitor".
    if (bySpace && unclearSpace.isEmpty() && (fitting.isEmpty() || isPunctuation(fitting.get(0)))) {
      fitting.add(Separator.SPACE);
    }
    if (fitting.size() > 1) {
      List<String> rows = dividedBy(fitting.get(0));
      throw ask(
          "More than one separator could divide these lines.",
          fitting,
          rows.get(rows.size() - 1),
          remarks);
    }
    return fitting.isEmpty() ? Separator.COMMA : fitting.get(0);
  }

  /** Returns the signs, such as a bare hyphen, that stand inside every line but a title. */
  private List<Separator> unusualSigns() {
    return SIGN.matcher(lines.size() < 3 ? "" : lines.get(lines.size() - 1))
        .results()
        .map(MatchResult::group)
        .distinct()
        .limit(MOST_SIGNS_TRIED)
        .map(Separator::of)
        .filter(sign -> dividedBy(sign).size() >= Math.max(3, lines.size() - 1))
        .toList();
  }

  private boolean isPunctuation(Separator separator) {
    return separator.equals(Separator.COMMA)
        && dividedBy(separator).stream().noneMatch(separator::isTightIn);
  }

  private static BadPuzzleException ask(
      String question, List<Separator> separators, String row, Remarks remarks) {
    List<Reading> readings = new ArrayList<>();
    for (Separator separator : separators) {
      List<String> cells = List.of(separator.pattern().split(row, 2));
      readings.add(
          new Reading(
              Setting.SEPARATOR,
              separator.name(),
              ColumnChoice.shown(cells.get(0).strip(), cells.get(cells.size() - 1).strip())));
    }
    return remarks.stopToAsk(0, question, readings);
  }

  /**
   * Returns the separators that divide the most rows, without those that only stand inside
   * questions.
   */
  private List<Separator> fitting() {
    Map<String, Set<Separator>> cuts = new HashMap<>();
    lines.forEach(row -> cuts.put(row, cutsOf(row)));
    Map<Separator, List<String>> divided = new LinkedHashMap<>();
    Separator.KNOWN.forEach(separator -> divided.put(separator, dividedBy(separator)));
    divided.values().removeIf(rows -> rows.size() * 2 <= lines.size());
    Map<Separator, Integer> counts = new LinkedHashMap<>();
    divided.forEach(
        (separator, rows) -> {
          Set<String> cut =
              rows.stream()
                  .filter(row -> cuts.getOrDefault(row, Set.of()).contains(separator))
                  .collect(toSet());
          if (divided.values().stream()
              .allMatch(ofRival -> ofRival.stream().anyMatch(cut::contains))) {
            counts.put(separator, rows.size());
          }
        });
    int most = counts.values().stream().max(Integer::compare).orElse(0);
    counts.values().removeIf(count -> count < most);
    return List.copyOf(counts.keySet());
  }

  /**
   * A tab is never punctuation. Otherwise a row is cut at its first separator, or at the first that
   * a program seems to have written; or later, if all before that could be forms of one answer.
   */
  private static Set<Separator> cutsOf(String row) {
    TreeMap<Integer, Separator> places = new TreeMap<>();
    for (Separator each : Separator.KNOWN) {
      int place = each.placeIn(row);
      if (place >= 0) {
        // ":::" is not also a colon, nor " / " a slash.
        places.putIfAbsent(row.substring(0, place).stripTrailing().length(), each);
      }
    }
    List<Separator> found = List.copyOf(places.values());
    if (found.isEmpty() || Separator.TAB.placeIn(row) >= 0) {
      return Set.of(Separator.TAB);
    }
    Separator first =
        found.stream()
            .filter(
                each ->
                    each.equals(found.get(0))
                        ? each.isTightIn(row) || each.equals(Separator.BAR)
                        : each.isTightIn(row) && each.csv() != null)
            .findFirst()
            .orElse(found.get(0));
    return found.stream()
        .skip(found.indexOf(first))
        .filter(
            each ->
                each.equals(first)
                    || ((each.isTightIn(row) || !first.isTightIn(row))
                        && couldBeForms(row.substring(0, each.placeIn(row)))))
        .collect(toSet());
  }

  /** As "rennen, laufen" could, and "cat, It purrs" could not. */
  private static boolean couldBeForms(String text) {
    List<String> parts =
        Stream.of(text.split("[,/;，、]"))
            .map(String::strip)
            .filter(part -> !part.isEmpty())
            .toList();
    return parts.size() > 1
        && Looks.words(text) <= MOST_WORDS_IN_FORMS
        && parts.stream().map(Looks::startsWithCapital).distinct().count() == 1
        && parts.stream()
            .noneMatch(part -> Separator.KNOWN.stream().anyMatch(each -> each.placeIn(part) >= 0));
  }

  private List<String> dividedBy(Separator separator) {
    return lines.stream().filter(line -> separator.placeIn(line) >= 0).toList();
  }

  /** Returns whether a whole list seems to have been written without line ends. */
  boolean isOneLongLine() {
    if (lines.size() != 1) {
      return false;
    }
    List<String> pieces = List.of(lines.get(0).split(";"));
    return lines.get(0).split("[,;|\t]+").length >= 6
        || (pieces.size() > 1
            && pieces.stream()
                .allMatch(
                    piece -> Separator.KNOWN.stream().anyMatch(each -> each.placeIn(piece) >= 0)));
  }

  private boolean dividesHeader(Separator separator) {
    return lines.stream()
        .limit(Header.FURTHEST_ROW)
        .anyMatch(
            line ->
                ColumnNames.nameBothColumns(
                    separator.split(line).stream().map(String::strip).toList()));
  }

  private boolean followsRowNumbers(Separator separator) {
    List<String> rows = lines.stream().filter(line -> !NumberedTable.isDirection(line)).toList();
    return Looks.most(
        rows,
        row -> {
          Matcher number = NUMBERED.matcher(row);
          return number.lookingAt()
              && separator.placeIn(number.group(1)) == 0
              && separator.split(row).size() > 2;
        });
  }

  /**
   * Any text has a first space. In a list, the words before it differ, and are not "the" or "it".
   */
  private boolean isProse() {
    List<String> words =
        dividedBy(Separator.SPACE).stream()
            .map(line -> WrittenAnswer.withoutListMark(Separator.SPACE.split(line).get(0)))
            .toList();
    long answers =
        words.stream()
            .filter(word -> word.matches("[\\p{L}\\p{M}'’-]+"))
            .filter(
                word ->
                    !word.matches("\\p{IsLatin}+") || !STARTS_A_SENTENCE.matcher(word).matches())
            .distinct()
            .count();
    return answers < Math.max(2, 0.8 * words.size());
  }
}
