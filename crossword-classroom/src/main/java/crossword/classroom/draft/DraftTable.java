package crossword.classroom.draft;

import static java.util.stream.Collectors.groupingBy;

import crossword.puzzle.Puzzle;
import crossword.puzzle.Reading;
import crossword.puzzle.Remark;
import crossword.puzzle.Remarks;
import crossword.puzzle.WordRow;
import crossword.puzzle.WordTable;
import crossword.puzzle.format.ListChoices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A draft's answers and questions as the host's page shows them, each with its own remarks.
 *
 * @param more counts the rows that are not shown
 * @param nextLine the line that a new row gets
 */
public record DraftTable(
    String kind, List<WordTable.Line> top, List<Row> rows, int more, int nextLine) {
  static final DraftTable EMPTY = new DraftTable("unread", List.of(), List.of(), 0, 1);

  /** Of a longer list, only the rows with faults or edits are shown, and as many of those again. */
  private static final int ROWS_SHOWN = Puzzle.MAX_ENTRIES;

  public record Row(
      int line,
      String answer,
      String question,
      List<String> faults,
      List<String> warnings,
      List<Reading> readings) {}

  /** {@code refusal} has the faults that stopped the load, which may be the layout's. */
  static DraftTable of(Remarks remarks, List<Remark> refusal, ListChoices choices) {
    WordTable table = remarks.table();
    // A grid's remarks name lines of its file, which are not these rows.
    boolean byLine = table.kind() != WordTable.Kind.GRID;
    Map<Integer, List<String>> faults =
        byLine ? messages(Stream.concat(remarks.faults().stream(), refusal.stream())) : Map.of();
    Map<Integer, List<String>> warnings = byLine ? messages(remarks.warnings().stream()) : Map.of();
    Map<Integer, List<Reading>> readings = new HashMap<>();
    remarks.faults().forEach(fault -> readings.putIfAbsent(fault.line(), fault.readings()));
    List<Row> rows = new ArrayList<>();
    int lastLine = choices.edits().keySet().stream().max(Integer::compare).orElse(0);
    for (WordRow row : table.rows()) {
      boolean notable = faults.containsKey(row.line()) || choices.edits().containsKey(row.line());
      if (rows.size() < (notable ? 2 * ROWS_SHOWN : ROWS_SHOWN)) {
        rows.add(
            new Row(
                row.line(),
                row.answer(),
                row.question(),
                faults.getOrDefault(row.line(), List.of()),
                warnings.getOrDefault(row.line(), List.of()),
                readings.getOrDefault(row.line(), List.of())));
      }
      lastLine = Math.max(lastLine, row.line());
    }
    return new DraftTable(
        table.kind().name().toLowerCase(Locale.ROOT),
        table.top(),
        rows,
        table.rows().size() - rows.size(),
        lastLine + 1);
  }

  private static Map<Integer, List<String>> messages(Stream<Remark> remarks) {
    return remarks
        .distinct()
        .collect(
            groupingBy(Remark::line, Collectors.mapping(Remark::message, Collectors.toList())));
  }
}
