package crossword.puzzle.format;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row above a list's columns.
 *
 * @param index its place among the table's rows
 */
record Header(int index, Row row) {

  static final int FURTHEST_ROW = 10;

  private static final int MOST_WORDS_IN_A_NAME = 3;
  private static final Pattern COMMENT = Pattern.compile("(?:#{1,3}|//) +\\p{L}|; (?!.*;)");

  /** Finds the header, or asks about a first row that could be one or an entry. */
  static Optional<Header> in(List<Row> rows, Remarks remarks) throws BadPuzzleException {
    int first = titles(rows);
    for (int i = 0; i < Math.min(FURTHEST_ROW, rows.size()); i++) {
      List<String> cells = rows.get(i).cells();
      boolean onTop =
          i <= first || hasGapAfter(i - 1, rows) || cells.size() > rows.get(i - 1).cells().size();
      if (onTop ? ColumnNames.nameBothColumns(cells) : ColumnNames.plainlyNameBothColumns(cells)) {
        return Optional.of(new Header(i, rows.get(i)));
      }
    }
    // A title with a comma in it can be told by the empty line under it.
    for (int i = first;
        i + 1 < rows.size() && i <= first + (hasGapAfter(first, rows) ? 1 : 0);
        i++) {
      boolean ruled =
          hasGapAfter(i, rows)
              && rows.get(i).separator() == '|'
              && requireNonNullElse(rows.get(i).source(), "").startsWith("|");
      if (ruled || isCertain(rows.get(i), rows.subList(i + 1, rows.size()))) {
        return Optional.of(new Header(i, rows.get(i)));
      }
    }
    if (first + 2 < rows.size()) {
      Row row = rows.get(first);
      boolean setApart =
          hasGapAfter(first, rows)
              && IntStream.range(first + 1, rows.size()).filter(i -> hasGapAfter(i, rows)).count()
                      * 2
                  < rows.size() - first - 2;
      // As "Unit 3: Animals" and "Spring term, week 2" are.
      if (setApart
          && Looks.startsWithCapital(row.text())
          && (row.filled().get(0).matches(".* \\d.*") || row.text().matches(".* \\d+|.*__.*"))
          && Looks.words(row.text()) <= 2 * MOST_WORDS_IN_A_NAME) {
        return Optional.of(new Header(first, row));
      }
      if (isDoubtful(row, rows.subList(first + 1, rows.size()), setApart)) {
        throw remarks.stopToAsk(
            row.line(),
            "Is " + Remarks.quote(row.text()) + " a header, or an answer with its question?",
            List.of(
                new Reading(
                    Setting.HEADER,
                    row.line(),
                    "take it as a header, and start with "
                        + Remarks.quote(rows.get(first + 1).text())),
                new Reading(Setting.HEADER, 0, "play it")));
      }
    }
    return Optional.empty();
  }

  private static boolean hasGapAfter(int index, List<Row> rows) {
    return index + 1 < rows.size()
        && rows.get(index + 1).line() > rows.get(index).line() + 1
        && rows.get(index).broken().isEmpty();
  }

  /** Returns the header that the author chose, if any row is on that line. */
  static Optional<Header> onLine(int line, List<Row> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).line() == line)
        .mapToObj(i -> new Header(i, rows.get(i)))
        .findFirst();
  }

  /** Counts the rows at the top that have one cell, or are comments. */
  static int titles(List<Row> rows) {
    return (int) rows.stream().takeWhile(row -> row.hasOneCell() || isComment(row.cell(0))).count();
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  /** Returns whether two cells in the middle of a list are the names of columns. */
  static boolean isPlainly(String first, String second) {
    return Looks.startsWithCapital(first)
        && Looks.startsWithCapital(second)
        && Looks.words(second) == 1
        && areNames(List.of(first, second));
  }

  private static boolean areNames(List<String> cells) {
    return ColumnNames.arePlaceholders(cells)
        || cells.stream().filter(ColumnNames::isOption).count() > 2
        || cells.stream().distinct().filter(ColumnNames::isLanguage).count() > 1
        || (cells.stream().filter(ColumnNames::isName).count() > 1
            && !translatesItself(cells.stream().map(ColumnNames::essence).toList()));
  }

  private static boolean isCertain(Row row, List<Row> below) {
    List<String> cells = row.filled();
    if (!couldBeNames(cells) || listsLanguages(row, below)) {
      return false;
    }
    boolean shorter = Looks.most(below, each -> each.cell(row.indent()).length() > 3);
    boolean named =
        cells.stream().anyMatch(ColumnNames::isName)
            && cells.stream().allMatch(cell -> Looks.words(cell) == 1);
    return areNames(cells)
        || (shorter
            && cells.stream().limit(2).distinct().filter(LanguageNames::mayStandFor).count() == 2)
        || (named
            && cells.stream().allMatch(Looks::startsWithCapital)
            && standsOut(row, below)
            && (cells.stream().anyMatch(ColumnNames::hasRole)
                || (cells.size() > 2 && standsOutInAll(row, below))));
  }

  private static boolean isDoubtful(Row row, List<Row> below, boolean setApart) {
    List<String> cells = row.filled();
    if (setApart
        && Looks.startsWithCapital(cells.get(0))
        && (standsOut(row, below) || couldBeNames(cells))) {
      return true;
    }
    if (!couldBeNames(cells) || listsLanguages(row, below)) {
      return false;
    }
    boolean single =
        cells.stream().allMatch(cell -> Looks.words(cell) <= 1 || ColumnNames.isName(cell));
    boolean named =
        cells.stream()
            .anyMatch(
                cell ->
                    ColumnNames.hasRole(cell)
                        || (Looks.startsWithCapital(cell) && ColumnNames.isName(cell)));
    boolean capitals = cells.stream().allMatch(Looks::startsWithCapital);
    boolean onlyShortRow =
        below.size() > 3
            && below.stream()
                .allMatch(each -> each.cells().stream().anyMatch(cell -> Looks.words(cell) > 1));
    if (cells.stream().allMatch(ColumnNames::mayHead)
        || (capitals
            && (ColumnNames.hasRole(cells.get(0))
                || cells.stream().skip(1).anyMatch(ColumnNames::mayHead)))) {
      return true;
    }
    return (single && (named || cells.stream().limit(2).allMatch(LanguageNames::mayStandFor)))
        || (capitals
            && below.size() > 2
            && (single ? standsOut(row, below) || onlyShortRow : standsOutInAll(row, below)));
  }

  private static boolean couldBeNames(List<String> cells) {
    return cells.size() > 1
        && cells.stream().allMatch(cell -> Looks.words(cell) <= MOST_WORDS_IN_A_NAME);
  }

  private static boolean listsLanguages(Row row, List<Row> below) {
    List<Row> sample = below.subList(0, Math.min(below.size(), FURTHEST_ROW));
    return IntStream.range(0, row.cells().size())
        .anyMatch(
            column ->
                ColumnNames.isLanguage(row.cell(column))
                    && Looks.most(Row.column(sample, column), ColumnNames::isLanguage));
  }

  /** Returns whether both cells say the same, as the entry "palabra,word" does. */
  private static boolean translatesItself(List<String> cells) {
    return cells.stream().distinct().count() == 1
        || cells.stream().allMatch(cell -> ColumnNames.answer(List.of(cell)) == 0)
        || cells.stream().allMatch(cell -> ColumnNames.question(List.of(cell)) == 0);
  }

  private static boolean standsOut(Row row, List<Row> below) {
    return IntStream.range(0, row.cells().size())
        .anyMatch(column -> standsOutIn(column, row, below));
  }

  private static boolean standsOutInAll(Row row, List<Row> below) {
    return IntStream.range(row.indent(), row.cells().size())
        .allMatch(column -> standsOutIn(column, row, below));
  }

  /** Returns whether a cell differs from all below it: in its capitals, or as no number. */
  private static boolean standsOutIn(int column, Row row, List<Row> below) {
    List<String> others =
        Row.column(below, column).stream().filter(cell -> !cell.isEmpty()).toList();
    return others.size() > 1
        && !row.cell(column).isEmpty()
        && others.stream().noneMatch(cell -> style(cell) == style(row.cell(column)));
  }

  private enum Style {
    NUMBER,
    CAPITALS,
    CAPITAL_FIRST,
    OTHER
  }

  private static Style style(String cell) {
    if (Looks.likeNumber(cell)) {
      return Style.NUMBER;
    }
    if (!Looks.startsWithCapital(cell)) {
      return Style.OTHER;
    }
    return cell.chars().anyMatch(Character::isLowerCase) ? Style.CAPITAL_FIRST : Style.CAPITALS;
  }
}
