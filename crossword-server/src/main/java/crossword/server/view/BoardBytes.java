package crossword.server.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.protocol.FrameJson;
import crossword.puzzle.Puzzle;
import crossword.server.game.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * Encodes the BOARD of one puzzle again and again. Most of that frame never changes, so its pieces
 * are encoded once and then only copied. The bytes are those of {@link GameFrames#board}.
 */
public final class BoardBytes {
  private static final Map<Puzzle, BoardBytes> BY_PUZZLE =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final ObjectMapper JSON = new ObjectMapper();

  private final String head;
  private final String[] hidden;
  private final String[] shown;

  /** Each entry without its closing brace. */
  private final List<String> entries;

  private BoardBytes(Puzzle puzzle) {
    ObjectNode empty;
    try {
      empty = (ObjectNode) JSON.readTree(FrameJson.write(GameFrames.board(Game.start(puzzle, 1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    entries = empty.remove("entries").valueStream().map(BoardBytes::unclosed).toList();
    head = unclosed(empty.without("cells")) + ",\"cells\":[";
    hidden = squares(puzzle, false);
    shown = squares(puzzle, true);
  }

  public static BoardBytes of(Puzzle puzzle) {
    return BY_PUZZLE.computeIfAbsent(puzzle, BoardBytes::new);
  }

  private static String unclosed(JsonNode object) {
    return object.toString().replaceFirst("}$", "");
  }

  /** Returns each square's JSON, with the punctuation around it. */
  private static String[] squares(Puzzle puzzle, boolean show) {
    List<JsonNode> cells =
        JSON.valueToTree(puzzle.cells(square -> show))
            .valueStream()
            .flatMap(JsonNode::valueStream)
            .toList();
    int width = puzzle.width();
    return IntStream.range(0, cells.size())
        .mapToObj(
            i ->
                ((i == 0 ? "[" : i % width == 0 ? ",[" : ",")
                        + cells.get(i)
                        + (i % width == width - 1 ? "]" : ""))
                    .intern())
        .toArray(String[]::new);
  }

  public byte[] encode(Game game) {
    StringBuilder json = new StringBuilder(4096).append(head);
    for (int square = 0; square < shown.length; square++) {
      json.append(game.shows(square) ? shown[square] : hidden[square]);
    }
    json.append("],\"entries\":[");
    for (int i = 0; i < entries.size(); i++) {
      Integer solver = game.solvedBy(i);
      json.append(i == 0 ? "" : ",").append(entries.get(i));
      if (solver != null) {
        json.append(",\"solvedBy\":").append(solver.intValue());
      }
      json.append(game.closedByHint(i) ? ",\"closed\":true}" : "}");
    }
    return json.append("]}").toString().getBytes(UTF_8);
  }
}
