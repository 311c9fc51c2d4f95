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
import crossword.puzzle.Accents;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Heading;
import crossword.puzzle.Language;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the grid of an .ipuz file. {@link IpuzClues} reads its clues. Saved progress is never read.
 */
public final class IpuzFile {

  /** Our own field of a puzzle: an object with its "language" and its "accents". */
  public static final String MARKING = "crossword:marking";

  /** Our own field of a clue: the other guesses that are right. */
  public static final String ALSO_RIGHT = "crossword:alsoRight";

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

  static Draft.Grid read(String text, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    JsonNode root = parse(text);
    if (root.path("kind")
        .valueStream()
        .noneMatch(kind -> kind.asText().contains("ipuz.org/crossword"))) {
      throw new BadPuzzleException(
          0,
          "This JSON is not an .ipuz crossword: its \"kind\" must be http://ipuz.org/crossword.");
    }
    boolean fake = root.path("fakeclues").asBoolean() || !root.path("fakecluegroups").isEmpty();
    if (fake && !reading.list().settled().has(Setting.KEEP, 0)) {
      throw remarks.stopToAsk(
          0,
          "This file says that some clues are fake: they do not stand at the entries that they are for.",
          List.of(new Reading(Setting.KEEP, "all", "play each clue where it stands")));
    }
    Language language = marking(root.path(MARKING), reading.language());
    AuthoredGrid grid =
        new AuthoredGrid(
            root.at("/dimensions/width").asInt(), root.at("/dimensions/height").asInt(), language);
    List<JsonNode> shape = squares(root, "puzzle", grid);
    Map<String, Integer> numbered = new HashMap<>();
    for (int square = 0; square < shape.size(); square++) {
      JsonNode cell = shape.get(square);
      if (!label(cell).isNull() && !label(cell).asText().equals(root.path("block").asText("#"))) {
        grid.open(square);
        if (!label(cell).asText().equals(root.path("empty").asText("0"))) {
          numbered.put(label(cell).asText(), square);
        }
        decorate(grid, square, cell, root.path("styles"));
      }
    }
    if (numbered.keySet().stream().noneMatch(label -> label.matches("\\d+"))) {
      List<Integer> starts = grid.starts();
      IntStream.range(0, starts.size())
          .forEach(i -> numbered.put(String.valueOf(i + 1), starts.get(i)));
    }
    IpuzClues clues = new IpuzClues(grid, numbered, root.path("clues"), remarks);
    if (!fillSolution(root, shape, grid) && !clues.fillAnswers()) {
      throw new BadPuzzleException(
          0, "This .ipuz file has no solution, so no guess could be checked.");
    }
    clues.addToGrid();
    return grid.finish(
        Heading.of(
            text(root, "title"), text(root, "author", "copyright"), text(root, "intro", "notes")),
        remarks);
  }

  /** What the reader chose comes before what the file says. */
  private static Language marking(JsonNode saved, Language chosen) throws BadPuzzleException {
    try {
      return Language.of(chosen.tag() != null ? chosen.tag() : saved.path("language").asText(""))
          .with(
              chosen.accents() != null
                  ? chosen.accents()
                  : Accents.parse(saved.path("accents").asText("")));
    } catch (IllegalArgumentException unknown) {
      throw new BadPuzzleException(0, "In \"" + MARKING + "\": " + unknown.getMessage());
    }
  }

  /** Returns whether Crossword wrote the file, and so has already asked about its words. */
  static boolean isOurs(String text) {
    return text.contains('"' + MARKING + '"');
  }

  private static JsonNode label(JsonNode cell) {
    return cell.isObject() ? cell.path("cell") : cell;
  }

  private static void decorate(AuthoredGrid grid, int square, JsonNode cell, JsonNode styles) {
    JsonNode style =
        cell.path("style").isTextual()
            ? styles.path(cell.path("style").asText())
            : cell.path("style");
    bars(grid, square, style.path("barred").asText());
    if (style.has("imagebg")) {
      grid.picture(square);
    }
    if (style.path("shapebg").asText().equals("circle")) {
      grid.circle(square);
    }
    if (!cell.path("value").asText("").isBlank()) {
      grid.give(square, cell.path("value").asText());
    }
  }

  /** Returns false if there is none. Some files repeat the clue numbers in its place. */
  private static boolean fillSolution(JsonNode root, List<JsonNode> shape, AuthoredGrid grid)
      throws BadPuzzleException {
    if (!root.hasNonNull("solution")) {
      return false;
    }
    List<JsonNode> solution = squares(root, "solution", grid);
    Map<Integer, String> answers = new TreeMap<>();
    boolean letters = false;
    for (int square = 0; square < shape.size(); square++) {
      String answer = answer(solution.get(square));
      if (grid.isSquare(square)
          && !answer.isBlank()
          && !answer.equals(root.path("block").asText("#"))) {
        answers.put(square, answer);
        letters |= !answer.equals(label(shape.get(square)).asText());
      } else if (grid.isSquare(square) && !shape.get(square).path("value").asText("").isBlank()) {
        answers.put(square, shape.get(square).path("value").asText());
      }
    }
    if (letters) {
      for (Map.Entry<Integer, String> answer : answers.entrySet()) {
        grid.set(answer.getKey(), answer.getValue());
      }
    }
    return letters;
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
