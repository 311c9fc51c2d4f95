package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses which two of a list's columns hold the answers and the questions. */
final class ColumnChoice {
  private static final int COLUMNS_SHOWN = 10;

  private final @Nullable Header header;
  private final List<Row> body;
  private final Remarks remarks;

  /** The columns that most rows fill, without those that a header shows to be row numbers. */
  private final List<Integer> usable;

  /** Cells beyond these are the rest of a question that was not quoted. */
  private final int width;

  ColumnChoice(@Nullable Header header, List<Row> body, Remarks remarks) {
    this.header = header;
    this.body = body;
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
        throw unclear("There is nothing in column " + (index + 1) + ".");
      }
    }
    return given;
  }

  Columns choose() throws BadPuzzleException {
    List<String> names = header == null ? List.of() : header.row().cells();
    refuseMultipleChoice(names);
    if (header != null && header.sure()) {
      // In "Entry,Word,Clue", the first column may be the rows' numbers.
      List<String> ofWords =
          IntStream.range(0, names.size()).mapToObj(i -> isNumbers(i) ? "" : names.get(i)).toList();
      List<String> telling = ColumnNames.nameBothColumns(ofWords) ? ofWords : names;
      return withWarningsOfOthers(
          new Columns(ColumnNames.answer(telling), ColumnNames.question(telling)), header.row());
    }
    List<String> roles = names.stream().map(ColumnNames::essence).toList();
    int answer = ColumnNames.answer(roles);
    int question = ColumnNames.question(roles);
    List<Integer> languages =
        usable.stream()
            .filter(i -> i < names.size() && ColumnNames.isLanguage(names.get(i)))
            .toList();
    Columns chosen;
    if (usable.contains(answer) && usable.contains(question)) {
      chosen = new Columns(answer, question);
    } else if (languages.size() > 1) {
      chosen = inOrder(languages.get(0), languages.get(1));
    } else if (usable.contains(answer)) {
      chosen = withFirstOther(answer);
    } else if (usable.contains(question)) {
      chosen = withFirstOther(question).swapped();
    } else {
      chosen = inOrder(usable.get(0), usable.get(1));
    }
    if (usable.size() > 2) {
      checkAmongMany(chosen);
    }
    return chosen;
  }

  private Columns withFirstOther(int named) {
    return new Columns(named, usable.get(usable.get(0) == named ? 1 : 0));
  }

  private Columns inOrder(int first, int second) {
    boolean backwards =
        Looks.most(
            body,
            row -> {
              String start = row.cell(first);
              // In a row of two cells, the answer is what follows the last separator.
              String end =
                  row.cell(usable.size() > 2 ? second : Math.max(second, row.cells().size() - 1));
              return (Looks.likeSentence(start) && !Looks.likeSentence(end))
                  || (Looks.asks(start) && !Looks.asks(end));
            });
    if (!backwards) {
      if (body.size() > 1
          && Looks.most(body, row -> Looks.likeQuestionFor(row.cell(first), row.cell(second)))) {
        remarks.warn(
            body.get(0).line(),
            "Took the first column as the answers, though it may be the questions. A header row settles this.");
      }
      return new Columns(first, second);
    }
    remarks.warn(
        body.get(0).line(),
        "The first column reads like questions, so the second was taken as the answers. A header row settles this.");
    return new Columns(second, first);
  }

  private void checkAmongMany(Columns chosen) throws BadPuzzleException {
    // After a question, several short cells may well be options, of which any could be right.
    boolean options = header == null && chosen.answer() > chosen.question() && usable.size() > 3;
    if (options
        || !Looks.likeAnswers(column(chosen.answer()))
        || !Looks.couldBeAsked(column(chosen.question()))) {
      throw unclear("It is not clear which columns hold the answers and the questions.");
    }
    remarks.warn(
        body.get(0).line(),
        "Took the answers from column "
            + (chosen.answer() + 1)
            + " and the questions from column "
            + (chosen.question() + 1)
            + ", and left out the others. To change that, "
            + remarks.advice().columns()
            + ".");
  }

  private void refuseMultipleChoice(List<String> names) throws BadPuzzleException {
    int answer = ColumnNames.answer(names);
    long options = names.stream().filter(ColumnNames::isOption).count();
    Predicate<String> namesAnOption =
        cell ->
            cell.matches("(?i)[1-9A-F](?:[, ]+[1-9A-F]){0,5}")
                || names.stream().anyMatch(cell::equalsIgnoreCase);
    if (answer < 0 ? options > 2 : options > 1 && Looks.most(column(answer), namesAnOption)) {
      throw unclear(
          "This is a multiple-choice quiz, and none of its columns spells out the right answers. Copy those into a column named Answer.");
    }
  }

  private Columns withWarningsOfOthers(Columns named, Row names) {
    for (int i = 0; i < names.cells().size(); i++) {
      if (i != named.answer()
          && i != named.question()
          && !names.cell(i).isEmpty()
          && !isNumbers(i)) {
        remarks.warn(names.line(), "Left out the column " + Remarks.quote(names.cell(i)) + ".");
      }
    }
    return named;
  }

  /** Refuses the list, and shows the top of each column. */
  private BadPuzzleException unclear(String cause) {
    List<Row> top =
        Stream.concat(Stream.ofNullable(header).map(Header::row), body.stream()).limit(2).toList();
    String shown =
        IntStream.range(0, width)
            .filter(i -> top.stream().anyMatch(row -> !row.cell(i).isEmpty()))
            .limit(COLUMNS_SHOWN)
            .mapToObj(
                i ->
                    (i + 1)
                        + ": "
                        + top.stream()
                            .map(row -> Remarks.quote(row.cell(i)))
                            .collect(joining(", ")))
            .collect(joining("; "));
    return new BadPuzzleException(
        top.get(0).line(),
        cause + " The columns begin " + shown + ". To choose, " + remarks.advice().columns() + ".");
  }
}
