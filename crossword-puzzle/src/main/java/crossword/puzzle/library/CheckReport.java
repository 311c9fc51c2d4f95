package crossword.puzzle.library;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remark;
import crossword.puzzle.export.BoardFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a file as JSON, answers included: for its author and the host, never for players.
 */
public final class CheckReport {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .withConfigOverride(
              List.class,
              lists ->
                  lists.setIncludeAsProperty(
                      JsonInclude.Value.construct(JsonInclude.Include.NON_EMPTY, null)))
          .build();

  private CheckReport() {}

  public static ObjectNode ok(String file, LoadedPuzzle loaded) {
    Puzzle puzzle = loaded.puzzle();
    ObjectNode report = JSON.createObjectNode().put("file", file).put("ok", true);
    Heading heading = puzzle.heading();
    putIfSet(report, "title", heading.title());
    putIfSet(report, "credit", heading.credit());
    putIfSet(report, "note", heading.note());
    report
        .put("width", puzzle.width())
        .put("height", puzzle.height())
        .put("crossings", puzzle.crossings());
    if (puzzle.isRightToLeft()) {
      report.put("rtl", true);
    }
    List<List<Integer>> circles = BoardFrame.empty(puzzle).circles();
    if (circles != null) {
      report.set("circles", JSON.valueToTree(circles));
    }
    report.set("cells", JSON.valueToTree(puzzle.cells(square -> true)));
    ArrayNode entries = report.putArray("entries");
    for (Entry entry : puzzle.entries()) {
      ObjectNode node =
          entries
              .addObject()
              .put("number", entry.label().number())
              .put("direction", entry.label().direction().toString())
              .put("row", entry.row())
              .put("column", entry.column())
              .put("length", entry.length())
              .put("answer", entry.answer().text())
              .put("question", entry.question());
      putIfSet(node, "pattern", entry.answer().pattern());
      if (entry.answer().letterCount() != entry.length()) {
        node.put("letterCount", entry.answer().letterCount());
      }
      if (!entry.answer().alsoRight().isEmpty()) {
        node.set("alsoRight", JSON.valueToTree(entry.answer().alsoRight()));
      }
    }
    return report.set("warnings", JSON.valueToTree(loaded.warnings()));
  }

  public static ObjectNode failed(String file, List<Remark> faults) {
    return JSON.createObjectNode()
        .put("file", file)
        .put("ok", false)
        .set("errors", JSON.valueToTree(faults));
  }

  private static void putIfSet(ObjectNode node, String field, @Nullable String value) {
    if (value != null) {
      node.put(field, value);
    }
  }
}
