package crossword.puzzle.format;

import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads rows of answer and question, with or without a header row. */
final class WordList {

  /** A sign of a separator inside an answer, which means that its row was written another way. */
  private static final Pattern SEPARATOR = Pattern.compile("[\t|=]|[-–—]\\s|---");

  private final ReadOptions reading;
  private final Remarks remarks;
  private final List<Clue> clues = new ArrayList<>();
  private final Map<String, Integer> lineOfAnswer = new HashMap<>();

  /** Whether the answers are written as "1 cat", "2 cow" and so on. */
  private boolean numbered;

  /** Whether an answer such as "valley Lowland" is an exception. In German it is the rule. */
  private boolean styleChangeIsRare;

  WordList(ReadOptions reading, Remarks remarks) {
    this.reading = reading;
    this.remarks = remarks;
  }

  Draft.Words read(List<Row> rows, @Nullable Header header) throws BadPuzzleException {
    int titles = header != null ? header.index() : Header.titles(rows);
    List<Row> body = rows.subList(header != null ? titles + 1 : titles, rows.size());
    long pairs = body.stream().filter(row -> row.cells().size() > 1).count();
    if (pairs == 0
        || (header == null
            && pairs * 2 <= rows.stream().filter(row -> !Header.isComment(row.cell(0))).count())) {
      throw new BadPuzzleException(
          rows.get(0).line(),
          "This is not a puzzle. On each line write an answer, then a comma or a tab, then its question. Or number them under the lines ACROSS and DOWN. Found "
              + Remarks.quote(rows.get(0).text())
              + ".");
    }
    if (body.size() > Row.MOST_IN_A_LIST) {
      throw Row.tooManyRows(body.get(Row.MOST_IN_A_LIST).line());
    }
    Heading heading = Tables.title(rows.subList(0, titles), remarks);
    boolean findsHeaders = reading.list().header() == null;
    if (findsHeaders) {
      warnOfFirstRow(header, body);
    }

    ColumnChoice choice = new ColumnChoice(header, body, remarks);
    Columns given = reading.list().columns();
    Columns columns = given != null ? choice.checked(given) : choice.choose();
    Columns used = reading.swapped() ? columns.swapped() : columns;
    List<String> answers = Row.column(body, used.answer());
    numbered = countsUp(answers);
    styleChangeIsRare =
        answers.stream().filter(Looks::changesStyle).count() * 3 <= answers.size() + 1;
    Map<Integer, WordRow> edits = new TreeMap<>(reading.list().edits());
    for (Row row : body) {
      WordRow edit = edits.remove(row.line());
      if (edit != null) {
        addEdited(edit);
      } else if (Header.isComment(row.cell(0))
          || (row.cells().size() == 1 && row.cell(0).startsWith("#"))) {
        remarks.warn(row.line(), "Skipped the comment " + Remarks.quote(row.text()) + ".");
      } else if ((findsHeaders && ColumnNames.plainlyNameBothColumns(row.cells()))
          || (header != null && header.row().cells().equals(row.cells()))) {
        remarks.warn(row.line(), "Skipped the repeated header " + Remarks.quote(row.text()) + ".");
      } else {
        Row whole = row.withQuestionJoined(columns, choice.width(), remarks);
        add(whole, used);
      }
    }
    edits.values().stream()
        .filter(edit -> edit.line() > body.get(0).line())
        .forEach(this::addEdited);
    if (reading.list().pick() > 0) {
      // A dictionary is not refused for a few bad rows. Many mean that it has been misread.
      remarks.forgiveFaults(body.size() / 10);
    }
    return new Draft.Words(heading, clues);
  }

  private static boolean countsUp(List<String> answers) {
    return answers.size() > 1
        && IntStream.range(0, answers.size())
            .allMatch(i -> answers.get(i).startsWith((i + 1) + " "));
  }

  private void warnOfFirstRow(@Nullable Header header, List<Row> body) {
    Row first = body.get(0);
    if (header != null && !header.sure()) {
      remarks.warn(
          header.row().line(),
          "Took "
              + Remarks.quote(header.row().text())
              + " as the header row. If it is an entry, put the row answer,question above it.");
    } else if (header == null
        && body.size() > 2
        && mayBeNoEntry(first, body.subList(1, body.size()))) {
      remarks.warn(
          first.line(),
          "Read "
              + Remarks.quote(first.text())
              + " as an answer and its question. If it is a title or a header, put the row answer,question under it.");
    }
  }

  private static boolean mayBeNoEntry(Row first, List<Row> rest) {
    Predicate<Row> capital = row -> Looks.startsWithCapital(row.cell(row.indent()));
    boolean named =
        ColumnNames.answer(first.cells()) >= 0 || ColumnNames.question(first.cells()) >= 0;
    return (rest.get(0).line() > first.line() + 1 && rest.get(1).line() == rest.get(0).line() + 1)
        || (capital.test(first) && rest.stream().noneMatch(capital))
        || (named && first.cells().stream().noneMatch(Looks::likeSentence));
  }

  private void add(Row row, Columns columns) {
    int line = row.line();
    if (row.cells().size() == 1 && row.source() != null && !clues.isEmpty()) {
      remarks.table().add(new WordRow(line, row.text(), ""));
      remarks.fault(
          line,
          Remarks.quote(row.text())
              + " is not an answer with a question. If it belongs to the line above, make one line of the two. Otherwise separate it as the other lines are.");
      return;
    }
    String cell = row.use(columns.answer(), remarks);
    String written =
        numbered ? cell.substring(cell.indexOf(' ') + 1) : WrittenAnswer.withoutListMark(cell);
    if (!written.equals(cell)) {
      remarks.warnOfEntry(line, "Left out the list mark before " + Remarks.quote(written) + ".");
    }
    add(new WordRow(line, written, row.use(columns.question(), remarks)));
  }

  private void addEdited(WordRow edit) {
    if (!edit.blank()) {
      add(edit);
    }
  }

  private void add(WordRow row) {
    remarks.table().add(row);
    int line = row.line();
    String written = row.answer();
    WrittenAnswer forms = WrittenAnswer.of(written);
    Clues.of(line, null, forms.onGrid(), row.question(), reading.language(), remarks)
        .ifPresent(
            clue -> {
              Answer answer =
                  new Answer(clue.answer().squares(), clue.answer().pattern(), forms.alsoRight());
              clues.add(new Clue(line, null, written, answer, clue.question()));
              warnOfAnswer(line, written, forms, answer.text());
            });
  }

  private void warnOfAnswer(int line, String written, WrittenAnswer forms, String squares) {
    if (!forms.alsoRight().isEmpty()) {
      remarks.warnOfEntry(
          line,
          "Of "
              + Remarks.quote(written)
              + ", the grid has "
              + squares
              + ", and "
              + Remarks.quote(forms.alsoRight().get(0))
              + " is right too. To put all of it on the grid, write it without slashes, commas or brackets.");
    }
    if (Looks.likeSentence(forms.onGrid())
        || (styleChangeIsRare && Looks.changesStyle(forms.onGrid()))
        || SEPARATOR.matcher(forms.onGrid()).find()) {
      remarks.warnOfEntry(
          line,
          "Read all of "
              + Remarks.quote(forms.onGrid())
              + " as one answer. If some of it is the question, separate the two as on the other lines.");
    }
    Integer earlier = lineOfAnswer.putIfAbsent(squares, line);
    if (earlier != null && reading.list().pick() == 0) {
      remarks.warnOfEntry(
          line,
          Remarks.quote(written) + " is also on line " + earlier + ". Both are on the board.");
    }
  }
}
