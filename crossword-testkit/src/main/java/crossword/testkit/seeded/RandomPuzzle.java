package crossword.testkit.seeded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.format.Spreadsheet;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.PuzzleLoader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A puzzle of made-up words. */
final class RandomPuzzle {

  record Entry(int number, String direction, int row, int column, String answer, String question) {
    String label() {
      return number + " " + direction;
    }
  }

  private final String csv;
  private final JsonNode board;
  private final List<Entry> entries;

  /**
   * Words that find no place are left out. The file is then read again, as a server will read it.
   */
  RandomPuzzle(Dice dice, int words, int longestQuestion) {
    Map<String, String> questions = new LinkedHashMap<>();
    while (questions.size() < words) {
      String question =
          dice.oneIn(3)
              ? dice.awkwardText()
              : dice.word() + " " + dice.word(dice.between(1, longestQuestion));
      questions.put(dice.word(dice.between(5, 12)), "Is " + question.replace("%s\\", ","));
    }
    List<List<Object>> rows = new ArrayList<>();
    questions.forEach((answer, question) -> rows.add(List.of(answer, question)));
    List<Entry> placed = entriesOf(laidOut(Spreadsheet.BYTE_ORDER_MARK + Spreadsheet.lines(rows)));
    rows.clear();
    for (String direction : List.of("across", "down")) {
      rows.add(List.of(direction.toUpperCase(Locale.ROOT), "", ""));
      placed.stream()
          .filter(entry -> entry.direction().equals(direction))
          .forEach(entry -> rows.add(List.of(entry.number(), entry.answer(), entry.question())));
    }
    csv = Spreadsheet.BYTE_ORDER_MARK + Spreadsheet.lines(rows);
    board = laidOut(csv);
    entries = entriesOf(board);
  }

  private static JsonNode laidOut(String csv) {
    try {
      return CheckReport.ok(
          "",
          new PuzzleLoader(ReadOptions.DEFAULT, PuzzleLoader.DEFAULT_SEED)
              .load(csv.getBytes(UTF_8)));
    } catch (BadPuzzleException bad) {
      throw new IllegalStateException("This seed makes no puzzle: " + bad.getMessage(), bad);
    }
  }

  private static List<Entry> entriesOf(JsonNode board) {
    return board
        .path("entries")
        .valueStream()
        .map(
            entry ->
                new Entry(
                    entry.path("number").asInt(),
                    entry.path("direction").asText(),
                    entry.path("row").asInt(),
                    entry.path("column").asInt(),
                    entry.path("answer").asText(),
                    entry.path("question").asText()))
        .toList();
  }

  String csv() {
    return csv;
  }

  List<Entry> entries() {
    return entries;
  }

  /** Returns BOARD as a script expects it, with null for the fields that must be absent. */
  ObjectNode frame(Map<Entry, Integer> solvedBy) {
    ObjectNode frame =
        ScriptText.frame("BOARD")
            .put("width", board.path("width").asInt())
            .put("height", board.path("height").asInt());
    ArrayNode cells = frame.putArray("cells");
    for (JsonNode letters : board.path("cells")) {
      ArrayNode row = cells.addArray();
      letters.forEach(letter -> row.add(letter.isNull() ? null : ""));
    }
    ArrayNode list = frame.putArray("entries");
    for (Entry entry : entries) {
      list.addObject()
          .put("number", entry.number())
          .put("direction", entry.direction())
          .put("row", entry.row())
          .put("column", entry.column())
          .put("length", entry.answer().length())
          .put("question", entry.question())
          .put("solvedBy", solvedBy.get(entry))
          .putNull("answer");
      boolean across = entry.direction().equals("across");
      for (int i = 0; solvedBy.containsKey(entry) && i < entry.answer().length(); i++) {
        ((ArrayNode) cells.get(entry.row() + (across ? 0 : i)))
            .set(entry.column() + (across ? i : 0), entry.answer().substring(i, i + 1));
      }
    }
    return frame;
  }
}
