package crossword.puzzle.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row above a list's columns.
 *
 * @param index its place among the table's rows
 * @param sure whether it names both the answers and the questions
 */
record Header(int index, Row row, boolean sure) {
  static final int FURTHEST_ROW = 10;
  private static final Pattern COMMENT = Pattern.compile("(?:#{1,3}|//) +\\p{L}|; (?!.*;)");

  static Optional<Header> in(List<Row> rows) {
    int first = titles(rows);
    for (int i = 0; i < Math.min(FURTHEST_ROW, rows.size()); i++) {
      List<String> cells = rows.get(i).cells();
      boolean onTop =
          i <= first
              || rows.get(i).line() > rows.get(i - 1).line() + 1
              || cells.size() > rows.get(i - 1).cells().size();
      if (onTop ? ColumnNames.nameBothColumns(cells) : ColumnNames.plainlyNameBothColumns(cells)) {
        return Optional.of(new Header(i, rows.get(i), true));
      }
    }
    // A title with a comma in it can be told by the empty line under it.
    boolean gap =
        first + 1 < rows.size() && rows.get(first + 1).line() > rows.get(first).line() + 1;
    return IntStream.rangeClosed(first, gap ? first + 1 : first)
        .filter(
            i -> i + 1 < rows.size() && seemsHeader(rows.get(i), rows.subList(i + 1, rows.size())))
        .mapToObj(i -> new Header(i, rows.get(i), false))
        .findFirst();
  }

  /** Returns the header that the author chose, if any row is on that line. */
  static Optional<Header> onLine(int line, List<Row> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).line() == line)
        .mapToObj(i -> new Header(i, rows.get(i), ColumnNames.nameBothColumns(rows.get(i).cells())))
        .findFirst();
  }

  /** Counts the rows at the top that have one cell, or are comments. */
  static int titles(List<Row> rows) {
    return (int) rows.stream().takeWhile(row -> row.hasOneCell() || isComment(row.cell(0))).count();
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  private static boolean seemsHeader(Row row, List<Row> below) {
    List<String> cells = row.filled();
    if (cells.size() < 2 || !cells.stream().allMatch(cell -> Looks.words(cell) <= 3)) {
      return false;
    }
    if (below.size() > 1
        && ColumnNames.question(cells.subList(1, 2)) == 0
        && ColumnNames.question(cells) == 1) {
      return true;
    }
    if (cells.stream().limit(2).allMatch(ColumnNames::isLanguageCode)
        && Looks.most(below, each -> each.cell(0).length() > 2)) {
      return true;
    }
    if (cells.size() == 2
        && !cells.stream().allMatch(cell -> Looks.words(cell) == 1 || ColumnNames.isName(cell))) {
      return false;
    }
    long names = cells.stream().filter(ColumnNames::isName).count();
    long languages = cells.stream().filter(ColumnNames::isLanguage).count();
    if (names == 0 || (languages > 0 && listsLanguages(row, below))) {
      return false;
    }
    return languages > 1
        || (names > 1 && !translatesItself(cells.stream().map(ColumnNames::essence).toList()))
        || standsOut(row, below);
  }

  private static boolean listsLanguages(Row row, List<Row> below) {
    return IntStream.range(0, row.cells().size())
        .anyMatch(column -> Looks.most(Row.column(below, column), ColumnNames::isLanguage));
  }

  /** Returns whether both cells say the same, as the entry "palabra,word" does. */
  private static boolean translatesItself(List<String> cells) {
    return cells.stream().distinct().count() == 1
        || cells.stream().allMatch(cell -> ColumnNames.answer(List.of(cell)) == 0)
        || cells.stream().allMatch(cell -> ColumnNames.question(List.of(cell)) == 0);
  }

  /**
   * Returns whether one of its cells differs from nearly all below: in its capitals, or as no
   * number.
   */
  private static boolean standsOut(Row row, List<Row> below) {
    return below.size() > 1
        && IntStream.range(0, row.cells().size())
            .filter(column -> !row.cell(column).isEmpty())
            .anyMatch(
                column ->
                    Looks.most(Row.column(below, column), cell -> !cell.isEmpty())
                        && Row.column(below, column).stream()
                                    .filter(cell -> style(cell) == style(row.cell(column)))
                                    .count()
                                * 4
                            < below.size());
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
