package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds which two of a list's columns hold the answers and the questions, or asks. */
final class ColumnChoice {
  private static final int READINGS_SHOWN = 6;

  private final @Nullable Header header;
  private final List<String> names;
  private final List<Row> body;
  private final Remarks remarks;

  /** The columns that most rows fill, without those that a header shows to be row numbers. */
  private final List<Integer> usable;

  /** Cells beyond these are the rest of a question that was not quoted. */
  private final int width;

  ColumnChoice(@Nullable Header header, List<Row> body, Remarks remarks) {
    this.header = header;
    this.body = body;
    names = header == null ? List.of() : header.row().cells();
    this.remarks = remarks;
    int widest = body.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    List<Integer> filled =
        IntStream.range(0, Math.min(widest, Row.MOST_COLUMNS))
            .filter(i -> Looks.most(column(i), cell -> !cell.isEmpty()))
            .boxed()
            .toList();
    int margin = body.stream().mapToInt(Row::indent).min().orElse(0);
    width =
        header != null
            ? Math.max(header.row().cells().size(), margin + 2)
            : filled.size() > 2 && Looks.most(body, Row::hasMoreThanTwoColumns)
                ? widest
                : filled.size() > 1 ? filled.get(1) + 1 : margin + 2;
    List<Integer> within = filled.stream().filter(i -> i < width).toList();
    List<Integer> words = within.stream().filter(i -> header == null || !isNumbers(i)).toList();
    usable = words.size() > 1 ? words : within.size() > 1 ? within : List.of(margin, margin + 1);
  }

  int width() {
    return width;
  }

  private List<String> column(int index) {
    return Row.column(body, index);
  }

  private boolean isNumbers(int index) {
    return column(index).stream().allMatch(cell -> cell.isEmpty() || Looks.likeNumber(cell));
  }

  Columns checked(Columns given) throws BadPuzzleException {
    for (int index : List.of(given.answer(), given.question())) {
      if (body.stream().allMatch(row -> row.cell(index).isEmpty())) {
        throw ask(
            "There is nothing in column " + (index + 1) + ". Choose other columns.",
            pairsOf(usable));
      }
    }
    return given;
  }

  /** With {@code allLists}, it returns the columns of the first list. */
  Columns choose(boolean allLists) throws BadPuzzleException {
    refuseMultipleChoice();
    List<Columns> plausible = plausible();
    Columns first = plausible.get(0);
    int step = stepToNextList(first);
    if (step > 0 && !allLists) {
      List<Reading> readings = new ArrayList<>(readings(List.of(first, first.moved(step))));
      readings.add(0, new Reading(Setting.LISTS, "all", "play them as one list"));
      throw remarks.stopToAsk(
          body.get(0).line(), "These columns may be lists side by side.", readings);
    }
    if (step == 0 && plausible.size() > 1) {
      throw ask("Which columns hold the answers and the questions?", plausible);
    }
    usable.stream()
        .filter(i -> step == 0 && i != first.answer() && i != first.question() && !isNumbers(i))
        .forEach(
            i ->
                remarks.warn(
                    top().line(),
                    "Left out the column that starts with " + Remarks.quote(top().cell(i)) + "."));
    return first;
  }

  private Row top() {
    return header != null ? header.row() : body.get(0);
  }

  private String name(int column) {
    return column < names.size() ? names.get(column) : "";
  }

  /** Returns the pairs that the header and the cells allow, the likeliest first. */
  private List<Columns> plausible() {
    // In "Entry,Word,Clue", the first column may be the rows' numbers.
    List<String> ofWords =
        IntStream.range(0, names.size()).mapToObj(i -> isNumbers(i) ? "" : names.get(i)).toList();
    List<String> roles = ofWords.stream().map(ColumnNames::essence).toList();
    for (List<String> telling : List.of(ofWords, names, roles)) {
      if (ColumnNames.nameBothColumns(telling)) {
        return List.of(new Columns(ColumnNames.answer(telling), ColumnNames.question(telling)));
      }
    }
    if (name(usable.get(0)).equalsIgnoreCase("Q")) {
      return List.of(new Columns(usable.get(1), usable.get(0)));
    }
    List<Integer> languages =
        usable.stream().filter(i -> !name(i).isEmpty() && ColumnNames.isLanguage(name(i))).toList();
    List<Integer> telling =
        usable.stream()
            .filter(i -> Looks.couldBeAsked(column(i)) && !ColumnNames.isRemark(name(i)))
            .toList();
    List<Integer> candidates =
        languages.size() > 1 ? languages : telling.size() > 1 ? telling : usable;
    List<Columns> pairs = pairsOf(candidates);
    List<Columns> named =
        pairs.stream()
            .filter(
                pair ->
                    pair.answer() == ColumnNames.answer(roles)
                        || pair.question() == ColumnNames.question(roles))
            .toList();
    if (!named.isEmpty() && languages.size() < 2) {
      return named;
    }
    Columns first = pairs.get(0);
    if (candidates.size() > 2) {
      return isBackwards(first)
          ? pairs.stream()
              .sorted(Comparator.comparing(pair -> pair.question() != first.answer()))
              .toList()
          : pairs;
    }
    if (isBackwards(first)) {
      return List.of(first.swapped());
    }
    // The answers come first, unless the cells suggest otherwise.
    return body.size() > 1
            && Looks.most(
                body,
                row -> Looks.likeQuestionFor(row.cell(first.answer()), row.cell(first.question())))
        ? pairs
        : List.of(first);
  }

  private static List<Columns> pairsOf(List<Integer> columns) {
    return columns.stream()
        .flatMap(
            answer ->
                columns.stream()
                    .filter(other -> !other.equals(answer))
                    .map(question -> new Columns(answer, question)))
        .sorted(Comparator.comparing(pair -> Math.max(pair.answer(), pair.question())))
        .toList();
  }

  private boolean isBackwards(Columns pair) {
    return Looks.most(
        body,
        row -> {
          String start = row.cell(pair.answer());
          // In a row of two cells, the answer is what follows the last separator.
          String end =
              row.cell(
                  usable.size() > 2
                      ? pair.question()
                      : Math.max(pair.question(), row.cells().size() - 1));
          return (Looks.likeSentence(start)
                  && Looks.words(end) < Looks.words(start) - 1
                  && !Looks.likeSentence(end))
              || (Looks.asks(start) && !Looks.asks(end));
        });
  }

  /** Returns how far to the right another list seems to stand, or 0. */
  int stepToNextList(Columns list) {
    for (int step = Math.abs(list.answer() - list.question()) + 1;
        step < Math.max(top().cells().size(), body.get(0).cells().size());
        step++) {
      Columns next = list.moved(step);
      List<Row> filled =
          body.stream()
              .filter(
                  row -> !row.cell(next.answer()).isEmpty() && !row.cell(next.question()).isEmpty())
              .toList();
      boolean alike =
          (!name(list.question()).isEmpty() && !name(next.answer()).isEmpty())
              ? name(next.answer()).equalsIgnoreCase(name(list.answer()))
              : (filled.size() > 1
                  && filled.get(0).equals(body.get(0))
                  && filled.get(0).punctuation() == 0
                  && Looks.likeAnswers(Row.column(filled, next.answer())));
      if (alike && !filled.isEmpty()) {
        return step;
      }
    }
    return 0;
  }

  private void refuseMultipleChoice() throws BadPuzzleException {
    int answer = ColumnNames.answer(names);
    long options = names.stream().filter(ColumnNames::isOption).count();
    Predicate<String> namesAnOption =
        cell ->
            cell.matches("(?i)[1-9A-F](?:[, ]+[1-9A-F]){0,5}")
                || names.stream().anyMatch(cell::equalsIgnoreCase);
    if (answer < 0 ? options > 2 : options > 1 && Looks.most(column(answer), namesAnOption)) {
      throw ask(
          "This is a multiple-choice quiz, and none of its columns spells out the right answers. Copy those into a column named Answer, or "
              + remarks.advice().columns()
              + ".",
          List.of());
    }
  }

  private BadPuzzleException ask(String question, List<Columns> pairs) {
    String others =
        pairs.size() > READINGS_SHOWN
            ? " For a pair that is not offered, " + remarks.advice().columns() + "."
            : "";
    return remarks.stopToAsk(top().line(), question + others, readings(pairs));
  }

  private List<Reading> readings(List<Columns> pairs) {
    Row row = body.get(0);
    return pairs.stream()
        .limit(READINGS_SHOWN)
        .map(
            pair ->
                new Reading(
                    Setting.COLUMNS,
                    pair.toString(),
                    shown(row.cell(pair.answer()), row.cell(pair.question()))))
        .toList();
  }

  static String shown(String answer, String question) {
    return "take " + Remarks.quote(answer) + " as the answer to " + Remarks.quote(question);
  }
}
