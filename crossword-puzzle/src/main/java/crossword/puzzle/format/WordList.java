package crossword.puzzle.format;

import static java.util.stream.Collectors.toSet;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads rows of answer and question, with or without a header row. */
final class WordList {

  private final ReadOptions reading;
  private final Remarks remarks;
  private final RowDoubts doubts;
  private final ListEntries entries;

  /** Whether the answers are written as "1 cat", "2 cow" and so on. */
  private boolean numbered;

  /** Whether a spreadsheet wrote the text, so that every separator in it starts a column. */
  private boolean padded;

  /** The lines that may lack their separator, and have been cut at punctuation instead. */
  private Set<Integer> cutElsewhere = Set.of();

  WordList(ReadOptions reading, RowDoubts doubts) {
    this.reading = reading;
    this.doubts = doubts;
    remarks = doubts.remarks();
    entries = new ListEntries(reading, doubts);
  }

  Draft.Words read(List<Row> rows, @Nullable Header header) throws BadPuzzleException {
    int titles = header != null ? header.index() : Header.titles(rows);
    List<Row> body = rows.subList(header != null ? titles + 1 : titles, rows.size());
    refuseWhatIsNoList(rows, body, header != null);
    Map<Integer, WordRow> edits = new TreeMap<>(reading.list().edits());
    List<Row> above =
        header != null
            ? rows.subList(0, titles)
            : withoutAnswers(rows.subList(0, titles), body, edits);
    Heading heading = Tables.title(above, remarks);

    ColumnChoice choice = new ColumnChoice(header, body, remarks);
    Columns given = reading.list().columns();
    Columns columns =
        given != null ? choice.checked(given) : choice.choose(doubts.settled().allLists());
    if (doubts.settled().allLists()) {
      body = stacked(body, columns, choice.stepToNextList(columns));
    }
    Columns used = reading.swapped() ? columns.swapped() : columns;
    numbered = countsUp(Row.column(body, used.answer()));
    padded =
        body.stream().anyMatch(Row::isPadded)
            && body.stream().allMatch(row -> row.isPadded() || row.cells().size() > choice.width());
    cutElsewhere = cutElsewhere(body, used);
    int width = Math.max(choice.width(), Math.max(columns.answer(), columns.question()) + 1);
    boolean mostAreTight = Looks.most(body, row -> row.punctuation() < row.cells().size() - 1);
    for (Row row : body) {
      WordRow edit = edits.remove(row.line());
      if (edit != null) {
        entries.addEdited(edit);
      } else if (Header.isComment(row.cell(0))
          || (row.cells().size() == 1 && row.cell(0).startsWith("#"))) {
        remarks.warn(row.line(), "Skipped the comment " + Remarks.quote(row.text()) + ".");
      } else if ((reading.list().header() == null
              && ColumnNames.plainlyNameBothColumns(row.cells()))
          || (header != null && header.row().cells().equals(row.cells()))) {
        remarks.warn(row.line(), "Skipped the repeated header " + Remarks.quote(row.text()) + ".");
      } else {
        // As in "Sí, claro,Yes of course", among rows whose separators have no space after them.
        boolean recut =
            mostAreTight
                && row.cells().size() > width
                && row.cutAtTightSeparators().cells().size() == width;
        add(recut ? row.cutAtTightSeparators() : row, columns, used, width);
      }
    }
    int firstLine = body.get(0).line();
    edits.values().stream().filter(edit -> edit.line() > firstLine).forEach(entries::addEdited);
    List<Clue> clues = LastCheck.passed(entries.clues(), doubts);
    if (reading.list().pick() > 0) {
      // A dictionary is not refused for a few bad rows. Many mean that it has been misread.
      remarks.forgiveFaults(body.size() / 10);
    }
    return new Draft.Words(heading, clues);
  }

  private static void refuseWhatIsNoList(List<Row> rows, List<Row> body, boolean hasHeader)
      throws BadPuzzleException {
    long pairs = body.stream().filter(row -> row.cells().size() > 1).count();
    if (pairs == 0
        || (!hasHeader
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
  }

  /**
   * Returns the titles among the rows above a list. One that looks like its answers may only lack a
   * question.
   */
  private List<Row> withoutAnswers(List<Row> above, List<Row> body, Map<Integer, WordRow> edits) {
    boolean capitals = Looks.most(body, row -> Looks.startsWithCapital(row.cell(row.indent())));
    List<Row> titles = new ArrayList<>();
    for (int i = 0; i < above.size(); i++) {
      Row row = above.get(i);
      String text = row.text();
      WordRow edit = edits.remove(row.line());
      boolean adjoins = row.line() + above.size() - i == body.get(0).line();
      boolean likeAnswer =
          text.matches("[\\p{L}\\p{M}' -]++")
              && !Looks.likeSentence(text)
              && Looks.startsWithCapital(text) == capitals;
      if (edit != null) {
        entries.addEdited(edit);
      } else if (!adjoins
          || !likeAnswer
          || doubts.keeps(
              row.line(),
              "Is " + Remarks.quote(text) + " a title, or an answer that lacks its question?",
              "take it as the title")) {
        titles.add(row);
      } else {
        remarks.table().add(new WordRow(row.line(), text, ""));
      }
    }
    return titles;
  }

  /** Moves the lists on the right under the first. Their rows get the lines after its last. */
  private static List<Row> stacked(List<Row> body, Columns columns, int step) {
    if (step == 0) {
      return body;
    }
    int end = Math.max(columns.answer(), columns.question()) + 1;
    int widest = body.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    int line = body.get(body.size() - 1).line();
    List<Row> rows = new ArrayList<>();
    for (int start = 0; start < widest; start += step) {
      for (Row row : body) {
        List<String> cells = IntStream.range(start, start + end).mapToObj(row::withBreaks).toList();
        if (!cells.get(columns.answer()).isEmpty() || !cells.get(columns.question()).isEmpty()) {
          Row.of(
                  start == 0 ? row.line() : ++line,
                  cells.stream().map(cell -> cell.replace(WrittenAnswer.LINE_BREAK, "\n")).toList())
              .ifPresent(rows::add);
        }
      }
    }
    return rows;
  }

  private static boolean countsUp(List<String> answers) {
    return answers.size() > 1
        && IntStream.range(0, answers.size())
            .allMatch(i -> answers.get(i).startsWith((i + 1) + " "));
  }

  /**
   * Finds rows such as "valley Low land, wide", which are cut at punctuation and unlike the others.
   */
  private static Set<Integer> cutElsewhere(List<Row> body, Columns columns) {
    List<Row> loose =
        body.stream()
            .filter(row -> row.punctuation() > 0 && row.punctuation() >= row.cells().size() - 1)
            .toList();
    boolean fewAreLoose = loose.size() * 2 < body.size();
    boolean fewChangeStyle =
        Row.column(body, columns.answer()).stream().filter(Looks::changesStyle).count() * 3
            <= body.size() + 1;
    boolean capitals = Looks.most(Row.column(body, columns.question()), Looks::startsWithCapital);
    return loose.stream()
        .filter(
            row -> {
              String answer = row.cell(columns.answer());
              boolean fragment = capitals && !Looks.startsWithCapital(row.cell(columns.question()));
              return (Looks.changesStyle(answer) && fewChangeStyle)
                  || (Looks.likeSentence(answer) && (fewAreLoose || fragment));
            })
        .map(Row::line)
        .collect(toSet());
  }

  private void add(Row cut, Columns columns, Columns used, int width) {
    int line = cut.line();
    if (cut.cells().size() == 1
        && cut.source() != null
        && !cut.isPadded()
        && !entries.clues().isEmpty()) {
      remarks.table().add(new WordRow(line, cut.text(), ""));
      doubts.refuse(
          line,
          Remarks.quote(cut.text())
              + " is not an answer with a question. If it belongs to the line above, make one line of the two. Otherwise separate it as the other lines are.");
      return;
    }
    int extra = cut.cells().size() - width;
    boolean isPunctuation = cut.punctuation() >= extra && !padded;
    boolean areColumns =
        !cut.separatorCanBeText()
            || padded
            || reading.list().columns() != null
            || cut.cell(width).isEmpty();
    Row row =
        extra > 0 && (isPunctuation || !areColumns)
            ? cut.withQuestionJoined(columns.question(), extra)
            : cut;
    if (extra > 0 && row.equals(cut)) {
      remarks.warnOfEntry(
          line,
          "Left out what follows the last column: " + Remarks.quote(row.from(width).text()) + ".");
    }
    String cell = row.withBreaks(used.answer());
    String answer =
        numbered ? cell.substring(cell.indexOf(' ') + 1) : WrittenAnswer.withoutListMark(cell);
    WordRow written = new WordRow(line, answer, row.cell(used.question()));
    if (written.blank() && row.doubts().isEmpty()) {
      remarks.warn(
          line, "Skipped " + Remarks.quote(row.text()) + ", which has no answer and no question.");
      return;
    }
    remarks.table().add(written);
    if (row.canUse(used, doubts)
        && (row.equals(cut) || isPunctuation || keepsJoined(row, cut, columns))
        && (!cutElsewhere.contains(line)
            || doubts.keeps(
                line,
                "Is all of "
                    + Remarks.quote(answer)
                    + " the answer? If not, separate it from its question as on the other lines.",
                "put all of it on the grid"))) {
      entries.add(written);
    }
  }

  private boolean keepsJoined(Row joined, Row cut, Columns columns) {
    int question = columns.question();
    return doubts.keeps(
        cut.line(),
        "This row has more columns than the others.",
        "read " + Remarks.quote(joined.cell(question)) + " as one cell",
        new Reading(
            Setting.COLUMNS, columns.toString(), "read only " + Remarks.quote(cut.cell(question))));
  }
}
