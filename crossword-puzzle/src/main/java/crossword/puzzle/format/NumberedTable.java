package crossword.puzzle.format;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordRow;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads rows of number, answer and question under the headers ACROSS and DOWN. */
final class NumberedTable {
  /** A phrase's pattern at the end of its question, since the answer itself may hold no space. */
  private static final Pattern PHRASE = Pattern.compile(" \\((\\d{1,2}(?:[,-]\\d{1,2}){1,63})\\)$");

  private static final Pattern NUMBER_AND_ANSWER = Pattern.compile("(\\d{1,9})[.,;|\\s]++(.*)");
  private static final Pattern DIRECTION = Pattern.compile("(?i)(across|down)[:,;|\\s]*");

  private final ReadOptions reading;
  private final Remarks remarks;
  private final RowDoubts doubts;
  private final Map<Direction, Integer> headers = new EnumMap<>(Direction.class);
  private final Map<Label, Clue> clues = new LinkedHashMap<>();

  private NumberedTable(ReadOptions reading, RowDoubts doubts) {
    this.reading = reading;
    this.doubts = doubts;
    remarks = doubts.remarks();
  }

  static boolean hasDirections(List<Row> rows) {
    return rows.stream().anyMatch(row -> row.cells().size() == 1 && header(row).isPresent());
  }

  static boolean hasNumberedRows(List<Row> rows) {
    long numbered =
        rows.stream().filter(row -> row.number().isPresent() && row.cells().size() >= 3).count();
    long split = rows.stream().filter(row -> row.cells().size() >= 2).count();
    return numbered > 0 && numbered * 2 >= split;
  }

  static boolean isDirection(String cell) {
    return DIRECTION.matcher(cell).matches();
  }

  static Draft.Words read(List<Row> rows, ReadOptions reading, RowDoubts doubts)
      throws BadPuzzleException {
    return new NumberedTable(reading, doubts).read(rows);
  }

  private Draft.Words read(List<Row> rows) throws BadPuzzleException {
    int first = 0;
    while (first < rows.size()
        && header(rows.get(first)).isEmpty()
        && (rows.get(first).number().isEmpty() || rows.get(first).cells().size() == 1)) {
      first++;
    }
    Set<Direction> missing = EnumSet.allOf(Direction.class);
    rows.forEach(row -> header(row).ifPresent(missing::remove));
    Direction section = Direction.ACROSS;
    if (header(rows.get(first)).isEmpty()) {
      Row place = rows.get(Math.max(0, first - 1));
      remarks.fault(
          place.line(),
          "Expected a line with only ACROSS before the numbered answers, but found "
              + Remarks.quote(place.text())
              + ". For a plain word list, delete the column of numbers, or "
              + remarks.advice().columns()
              + ".");
      missing.remove(Direction.ACROSS);
    }
    Heading heading = Tables.title(rows.subList(0, first), remarks);
    boolean repeated = false;
    for (int i = first; i < rows.size(); i++) {
      Row row = rows.get(i);
      Optional<Direction> header = header(row);
      if (header.isPresent()) {
        section = header.get();
        repeated =
            !startSection(
                section, row, i + 1 == rows.size() || header(rows.get(i + 1)).isPresent());
      } else if (row.cells().size() == 1 && row.number().isEmpty() && !missing.isEmpty()) {
        section = missing.iterator().next();
        missing.remove(section);
        remarks.fault(
            row.line(),
            "Expected a line with only "
                + section.name()
                + ", but found "
                + Remarks.quote(row.text())
                + ".");
      } else if (ColumnNames.nameBothColumns(row.cells())) {
        remarks.warn(row.line(), "Skipped the column names " + Remarks.quote(row.text()) + ".");
      } else {
        entry(row, section, repeated || missing.contains(Direction.DOWN));
      }
    }
    int last = rows.get(rows.size() - 1).line();
    missing.forEach(
        direction ->
            remarks.fault(
                last,
                "The file has no line with only "
                    + direction.name()
                    + ". It needs one, above those answers."));
    checkFirstLetters();
    return new Draft.Words(heading, LastCheck.passed(List.copyOf(clues.values()), doubts));
  }

  private static Optional<Direction> header(Row row) {
    Matcher name = DIRECTION.matcher(row.cell(0));
    return name.matches()
        ? Optional.of(Direction.valueOf(name.group(1).toUpperCase(Locale.ROOT)))
        : Optional.empty();
  }

  private boolean startSection(Direction section, Row row, boolean empty) {
    Integer earlier = headers.putIfAbsent(section, row.line());
    if (earlier != null) {
      remarks.fault(
          row.line(),
          section.name() + " may appear only once, and is already on line " + earlier + ".");
    } else if (row.cells().size() > 1) {
      remarks.fault(
          row.line(),
          section.name()
              + " must be alone on its line, but "
              + Remarks.quote(row.from(1).text())
              + " follows it.");
    } else if (empty) {
      remarks.fault(row.line(), section.name() + " needs at least one answer under it.");
    }
    return earlier == null;
  }

  /** Under a header that is already at fault, a repeated number would only be an echo of that. */
  private void entry(Row row, Direction section, boolean headerAtFault) {
    WordRow edit = reading.list().edits().get(row.line());
    if (edit != null && edit.blank()) {
      return;
    }
    boolean wellFormed = row.number().isPresent() && row.cells().size() > 1;
    // A malformed row is shown whole, and is mended by writing its number before its answer.
    Matcher mended = NUMBER_AND_ANSWER.matcher(edit == null || wellFormed ? "" : edit.answer());
    WordRow cells =
        edit != null ? edit : wellFormed ? cellsOf(row) : new WordRow(row.line(), row.text(), "");
    remarks.table().add(cells);
    if (!wellFormed && !mended.matches()) {
      doubts.refuse(
          row.line(),
          edit != null || !remarks.advice().namesFlags()
              ? "Write this row's number before its answer, as in \"3 cat\", and its question beside them."
              : "Expected a whole number, an answer and a question, separated by commas, but found "
                  + Remarks.quote(row.text())
                  + ".");
      return;
    }
    if (edit == null && !row.canUse(new Columns(1, 2), doubts)) {
      return;
    }
    String written = wellFormed ? cells.answer() : mended.group(2);
    if (Answer.hasSpace(written)) {
      doubts.refuse(
          row.line(),
          Remarks.quote(written)
              + " has a space. Write it as "
              + Remarks.quote(written.replaceAll("(?U)\\s", ""))
              + ".");
      return;
    }
    Label label =
        new Label(
            wellFormed ? row.number().getAsInt() : Integer.parseInt(mended.group(1)), section);
    Clues.of(row.line(), label, written, cells.question(), reading.language(), doubts)
        .ifPresent(
            clue -> {
              Clue earlier = clues.putIfAbsent(label, withPhrase(clue));
              if (earlier != null && !headerAtFault) {
                remarks.fault(
                    row.line(),
                    label
                        + " is already on line "
                        + earlier.line()
                        + ". Give this answer another number.");
              }
            });
  }

  /** A question may have any text, so all that follows the answer is part of it. */
  private WordRow cellsOf(Row row) {
    int extra = row.cells().size() - 3;
    if (extra > 0 && !row.separatorCanBeText()) {
      remarks.warn(
          row.line(),
          "Left out what follows the last column: " + Remarks.quote(row.from(3).text()) + ".");
    }
    Row whole = extra > 0 && row.separatorCanBeText() ? row.withQuestionJoined(2, extra) : row;
    return new WordRow(row.line(), row.cell(1), whole.cell(2));
  }

  private static Clue withPhrase(Clue clue) {
    Matcher phrase = PHRASE.matcher(clue.question());
    if (!phrase.find() || !Answer.fits(phrase.group(1), clue.answer().length())) {
      return clue;
    }
    return new Clue(
        clue.line(),
        clue.label(),
        clue.written(),
        new Answer(clue.answer().squares(), phrase.group(1)),
        clue.question().substring(0, phrase.start()));
  }

  private void checkFirstLetters() {
    clues.forEach(
        (label, clue) -> {
          Clue other =
              clues.get(
                  new Label(
                      label.number(),
                      label.direction() == Direction.ACROSS ? Direction.DOWN : Direction.ACROSS));
          if (other != null
              && other.line() < clue.line()
              && !other.answer().squares().get(0).equals(clue.answer().squares().get(0))) {
            remarks.fault(
                clue.line(),
                clue
                    + " and "
                    + other
                    + " (line "
                    + other.line()
                    + ") must start with the same letter.");
          }
        });
  }
}
