package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses the first {@link Separator} that divides a text's rows consistently. A header that we
 * know, or numbered rows, settle it sooner.
 */
final class SeparatorChoice {
  private static final int SAMPLE_LINES = 200;
  private static final int SAMPLE_COLUMNS = 2_000;
  private static final List<Separator> OF_SPREADSHEETS =
      List.of(Separator.TAB, Separator.SEMICOLON, Separator.BAR, Separator.COMMA);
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
            .map(line -> EDGES.matcher(line).replaceAll(""))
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
  Separator choose() {
    List<Separator> withoutSpace =
        Stream.of(Separator.values()).filter(each -> each != Separator.FIRST_SPACE).toList();
    return Stream.<Supplier<Optional<Separator>>>of(
            () -> first(OF_SPREADSHEETS, each -> dividesHeader(each) || followsRowNumbers(each)),
            () -> first(withoutSpace, each -> divides(each, 0.75)),
            // The rows that this one leaves undivided will be named as faults.
            () ->
                first(
                    withoutSpace,
                    each -> divides(each, 0.5) && !Looks.likeQuestions(firstCells(each))),
            () -> first(List.of(Separator.FIRST_SPACE), each -> divides(each, 0.9) && !isProse()))
        .flatMap(rule -> rule.get().stream())
        .findFirst()
        .orElse(Separator.COMMA);
  }

  private static Optional<Separator> first(List<Separator> separators, Predicate<Separator> test) {
    return separators.stream().filter(test).findFirst();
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
                .allMatch(piece -> piece.contains(",") || piece.contains("\t") || hasSign(piece)));
  }

  private static boolean hasSign(String text) {
    return Separator.SIGNS.stream().anyMatch(sign -> sign.placeIn(text) >= 0);
  }

  /**
   * Returns whether every row has, soon after its first comma, something else that could divide it.
   */
  boolean commaHasRival() {
    List<String> rows = lines.stream().dropWhile(line -> !line.contains(",")).toList();
    return rows.size() > 1
        && Stream.concat(Stream.of(Separator.SEMICOLON), Separator.SIGNS.stream())
            .anyMatch(
                rival ->
                    rows.stream()
                        .allMatch(
                            row ->
                                rival.placeIn(row) >= 0
                                    && row.contains(", ")
                                    && Looks.words(row.substring(0, rival.placeIn(row))) <= 4));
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

  /** Titles above the rows do not count against a separator, as long as they are few. */
  private boolean divides(Separator separator, double share) {
    List<String> rows = lines.stream().dropWhile(line -> separator.placeIn(line) < 0).toList();
    boolean onEveryRow = rows.stream().allMatch(row -> separator.placeIn(row) >= 0);
    List<String> divided =
        rows.stream().filter(row -> dividesRow(separator, row, onEveryRow)).toList();
    return divided.size() >= share * rows.size()
        && divided.size() * 2 > lines.size()
        && !isInsideQuestions(separator, divided);
  }

  private static boolean dividesRow(Separator separator, String row, boolean onEveryRow) {
    int place = separator.placeIn(row);
    if (place < 0 || !Separator.SIGNS.contains(separator)) {
      return place >= 0;
    }
    String before = row.substring(0, place);
    return (onEveryRow || !before.contains(",") || Looks.likeSynonyms(before))
        && Separator.SIGNS.stream()
            .map(sign -> sign.placeIn(row))
            .noneMatch(other -> other >= 0 && other < place);
  }

  /**
   * Returns whether another separator comes sooner on every row, and is the likelier of the two.
   */
  private boolean isInsideQuestions(Separator separator, List<String> divided) {
    if (separator == Separator.COMMA) {
      return false;
    }
    return Stream.concat(OF_SPREADSHEETS.stream(), Separator.SIGNS.stream())
        .filter(
            rival ->
                divided.stream()
                    .allMatch(
                        row ->
                            rival.placeIn(row) >= 0 && rival.placeIn(row) < separator.placeIn(row)))
        .anyMatch(rival -> beats(rival, separator, divided));
  }

  private boolean beats(Separator rival, Separator separator, List<String> divided) {
    // As in "cat,  It purrs", where the spaces or the tab only line the questions up.
    if (Looks.most(
        divided, row -> row.substring(0, separator.placeIn(row)).matches(".*[,;|]\\h*"))) {
      return true;
    }
    if (separator == Separator.TAB) {
      return false;
    }
    if (separator.csv == null
        || lines.stream().filter(line -> rival.placeIn(line) >= 0).count() > divided.size()) {
      return true;
    }
    // People put a space after punctuation, and programs put none after a separator.
    boolean spaced = isSpaced(separator, divided);
    return spaced != isSpaced(rival, divided)
        ? spaced
        : !Looks.most(firstCells(separator), Looks::likeSynonyms);
  }

  private static boolean isSpaced(Separator separator, List<String> rows) {
    return separator.csv == null
        || Looks.most(rows, row -> row.startsWith(" ", separator.placeIn(row) + 1));
  }

  private List<String> firstCells(Separator separator) {
    return lines.stream()
        .filter(line -> separator.placeIn(line) >= 0)
        .map(line -> line.substring(0, separator.placeIn(line)))
        .toList();
  }

  /**
   * Any text has a first space. In a list, the words before it differ, and are not "the" or "it".
   */
  private boolean isProse() {
    List<String> words =
        firstCells(Separator.FIRST_SPACE).stream().map(WrittenAnswer::withoutListMark).toList();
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
