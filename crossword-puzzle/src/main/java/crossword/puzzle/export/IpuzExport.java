package crossword.puzzle.export;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.protocol.Direction;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.IpuzFile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/**
 * Writes a puzzle as .ipuz, which keeps all of it. Other programs pass over how its guesses are
 * marked.
 */
public final class IpuzExport {
  private IpuzExport() {}

  public static String json(Puzzle puzzle) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("version", "http://ipuz.org/v2");
    root.putArray("kind").add("http://ipuz.org/crossword#1");
    root.putObject(IpuzFile.MARKING)
        .put("language", requireNonNullElse(puzzle.language().tag(), ""))
        .put("accents", Objects.toString(puzzle.language().accents(), ""));
    putText(root, "title", puzzle.heading().title());
    putText(root, "author", puzzle.heading().credit());
    putText(root, "notes", puzzle.heading().note());
    root.put("showenumerations", true)
        .putObject("dimensions")
        .put("width", puzzle.width())
        .put("height", puzzle.height());
    List<List<@Nullable String>> cells = puzzle.cells(square -> true);
    String block = cells.stream().anyMatch(row -> row.contains("#")) ? "block" : "#";
    Map<Integer, Integer> numbers = puzzle.numbers();
    int empty = numbers.containsValue(0) ? -1 : 0;
    ArrayNode shape = root.put("block", block).put("empty", empty).putArray("puzzle");
    ArrayNode solution = root.putArray("solution");
    for (int row = 0; row < puzzle.height(); row++) {
      ArrayNode squares = shape.addArray();
      ArrayNode letters = solution.addArray();
      for (int column = 0; column < puzzle.width(); column++) {
        String letter = cells.get(row).get(column);
        int number = numbers.getOrDefault(row * puzzle.width() + column, empty);
        String bars =
            (puzzle.barAfter(row, column, Direction.ACROSS) ? "R" : "")
                + (puzzle.barAfter(row, column, Direction.DOWN) ? "B" : "");
        letters.add(requireNonNullElse(letter, block));
        int square = row * puzzle.width() + column;
        ObjectNode cell = root.objectNode().put("cell", number);
        if (!bars.isEmpty()) {
          cell.withObjectProperty("style").put("barred", bars);
        }
        if (puzzle.markings().circles().contains(square)) {
          cell.withObjectProperty("style").put("shapebg", "circle");
        }
        if (puzzle.markings().given().contains(square)) {
          cell.put("value", letter);
        }
        if (letter == null) {
          squares.add(block);
        } else {
          squares.add(cell.size() == 1 ? cell.get("cell") : cell);
        }
      }
    }
    ObjectNode clues = root.putObject("clues");
    for (Entry entry : puzzle.entries()) {
      ObjectNode clue =
          clues
              .withArrayProperty(entry.label().direction() == Direction.ACROSS ? "Across" : "Down")
              .addObject()
              .put("number", entry.label().number());
      putText(clue, "clue", entry.question());
      clue.put("enumeration", requireNonNullElse(entry.answer().pattern(), "" + entry.length()));
      entry
          .answer()
          .alsoRight()
          .forEach(form -> clue.withArrayProperty(IpuzFile.ALSO_RIGHT).add(form));
    }
    return root.toPrettyString() + "\n";
  }

  private static void putText(ObjectNode node, String field, @Nullable String text) {
    if (text != null) {
      // Text in an .ipuz is HTML.
      node.put(field, Entities.escape(text));
    }
  }
}
