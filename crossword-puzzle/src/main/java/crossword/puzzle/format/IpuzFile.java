package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import crossword.protocol.Direction;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Heading;
import crossword.puzzle.Language;
import crossword.puzzle.Remarks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads the grid of an .ipuz file. {@link IpuzClues} reads its clues. Saved progress is never read.
 */
final class IpuzFile {
  private static final int MOST_TOKENS = 600_000;
  private static final int LONGEST_STRING = 200_000;
  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxTokenCount(MOST_TOKENS)
                          .maxStringLength(LONGEST_STRING)
                          .build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();
  private static final Pattern START =
      Pattern.compile("\\s*(?:ipuz\\s*\\(\\s*)?(?=\\{\\s*[\"}/'])");

  private IpuzFile() {}

  static boolean recognises(String text) {
    return START.matcher(text).lookingAt();
  }

  static Draft read(String text, Language language, Remarks remarks) throws BadPuzzleException {
    JsonNode root = parse(text);
    if (root.path("kind")
        .valueStream()
        .noneMatch(kind -> kind.asText().contains("ipuz.org/crossword"))) {
      throw new BadPuzzleException(
          0,
          "This JSON is not an .ipuz crossword: its \"kind\" must be http://ipuz.org/crossword.");
    }
    AuthoredGrid grid =
        new AuthoredGrid(
            root.at("/dimensions/width").asInt(), root.at("/dimensions/height").asInt(), language);
    if (!root.hasNonNull("solution")) {
      throw new BadPuzzleException(
          0, "This .ipuz file has no solution, so no guess could be checked.");
    }
    List<JsonNode> shape = squares(root, "puzzle", grid);
    List<JsonNode> solution = squares(root, "solution", grid);
    String block = root.path("block").asText("#");
    Map<String, Integer> numbered = new HashMap<>();
    boolean letters = false;
    for (int square = 0; square < shape.size(); square++) {
      JsonNode cell = shape.get(square);
      String label = (cell.isObject() ? cell.path("cell") : cell).asText();
      if (!cell.isNull() && !label.equals(block)) {
        String answer = answer(solution.get(square));
        grid.set(square, answer.equals(block) ? "" : answer);
        letters |= !answer.equals(label);
        if (!label.equals(root.path("empty").asText("0"))) {
          numbered.put(label, square);
        }
        JsonNode style = cell.path("style");
        bars(
            grid,
            square,
            (style.isTextual() ? root.path("styles").path(style.asText()) : style)
                .path("barred")
                .asText());
      }
    }
    if (!letters) {
      throw new BadPuzzleException(
          0, "This .ipuz file has no solution: it holds the clue numbers, not letters.");
    }
    if (!root.findValues("shapebg").isEmpty()) {
      remarks.warn(0, "Circles are not shown.");
    }
    new IpuzClues(grid, numbered, remarks).read(root.path("clues"));
    return grid.finish(
        Heading.of(
            text(root, "title"), text(root, "author", "copyright"), text(root, "intro", "notes")),
        remarks);
  }

  private static JsonNode parse(String text) throws BadPuzzleException {
    try {
      return JSON.readTree(text.replaceFirst("^(\\s*)ipuz\\s*\\(", "$1"));
    } catch (StreamConstraintsException tooBig) {
      throw new BadPuzzleException(
          0,
          "This JSON has too many values, or one that is too long or too deeply nested, for an .ipuz crossword.");
    } catch (JsonProcessingException e) {
      throw new BadPuzzleException(
          e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
          "This is not valid JSON: "
              + e.getOriginalMessage().replaceFirst("(?s)( \\(start marker|: enable `).*", "")
              + ".");
    }
  }

  private static String text(JsonNode root, String... fields) {
    return Markup.text(
        Arrays.stream(fields).map(field -> root.path(field).asText("")).collect(joining(" ")));
  }

  private static List<JsonNode> squares(JsonNode root, String field, AuthoredGrid grid)
      throws BadPuzzleException {
    JsonNode rows = root.path(field);
    if (rows.size() != grid.height
        || !rows.valueStream().allMatch(row -> row.isArray() && row.size() == grid.width)) {
      throw new BadPuzzleException(
          0,
          "\""
              + field
              + "\" must have "
              + grid.height
              + " rows of "
              + grid.width
              + " squares, as \"dimensions\" says.");
    }
    return rows.valueStream().flatMap(JsonNode::valueStream).toList();
  }

  /** Of a square's alternatives, the first counts. */
  private static String answer(JsonNode square) {
    if (square.isContainerNode()) {
      return answer(
          square.isArray()
              ? square.path(0)
              : square.path(square.has("value") ? "value" : "Across"));
    }
    return square.isInt() && square.asInt() == 0 ? "" : square.asText("");
  }

  private static void bars(AuthoredGrid grid, int square, String sides) {
    if (sides.contains("R")) {
      grid.barAfter(square, Direction.ACROSS);
    }
    if (sides.contains("B")) {
      grid.barAfter(square, Direction.DOWN);
    }
    if (sides.contains("L") && square > 0) {
      grid.barAfter(square - 1, Direction.ACROSS);
    }
    if (sides.contains("T") && square >= grid.width) {
      grid.barAfter(square - grid.width, Direction.DOWN);
    }
  }
}
