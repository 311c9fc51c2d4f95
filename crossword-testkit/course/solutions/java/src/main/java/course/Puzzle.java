package course;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The puzzle, and what players may see of it. */
final class Puzzle {
  record Label(int number, String direction) {
    static Label of(JsonNode entryOrGuess) {
      return new Label(entryOrGuess.get("number").asInt(), entryOrGuess.get("direction").asText());
    }
  }

  private record Square(int row, int column) {}

  private static final List<String> PUBLIC =
      List.of("number", "direction", "row", "column", "length", "question");

  private final JsonNode board;
  private final Map<Label, JsonNode> entries = new LinkedHashMap<>();

  Puzzle(JsonNode board) {
    this.board = board;
    board.get("entries").forEach(entry -> entries.put(Label.of(entry), entry));
  }

  Set<Label> labels() {
    return entries.keySet();
  }

  boolean isRight(Label label, String guess) {
    return guess.strip().equalsIgnoreCase(String.join("", letters(label)));
  }

  List<String> letters(Label label) {
    return squares(label).stream()
        .map(at -> board.get("cells").get(at.row()).get(at.column()).asText())
        .toList();
  }

  private List<Square> squares(Label label) {
    JsonNode entry = requireNonNull(entries.get(label));
    int row = entry.get("row").asInt();
    int column = entry.get("column").asInt();
    return IntStream.range(0, entry.get("length").asInt())
        .mapToObj(
            i ->
                label.direction().equals("across")
                    ? new Square(row, column + i)
                    : new Square(row + i, column))
        .toList();
  }

  /** Builds BOARD from the fields that may be seen, rather than deleting those that may not. */
  JsonNode frame(Map<Label, Integer> solvedBy) {
    ObjectNode frame =
        Frames.of("BOARD")
            .put("width", board.get("width").asInt())
            .put("height", board.get("height").asInt());
    Set<Square> shown = new HashSet<>();
    solvedBy.keySet().forEach(label -> shown.addAll(squares(label)));
    ArrayNode rows = frame.putArray("cells");
    for (JsonNode letters : board.get("cells")) {
      ArrayNode row = rows.addArray();
      for (JsonNode letter : letters) {
        boolean seen = letter.isNull() || shown.contains(new Square(rows.size() - 1, row.size()));
        row.add(seen ? letter : TextNode.valueOf(""));
      }
    }
    ArrayNode clues = frame.putArray("entries");
    entries.forEach(
        (label, entry) -> {
          ObjectNode clue = clues.addObject();
          PUBLIC.forEach(field -> clue.set(field, entry.get(field)));
          if (solvedBy.containsKey(label)) {
            clue.put("solvedBy", solvedBy.get(label));
          }
        });
    return frame;
  }
}
