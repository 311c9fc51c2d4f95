package crossword.arcade.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The contest's JSON. Whatever cannot be read raises {@link IllegalArgumentException}, naming the
 * key.
 */
public final class Messages {
  public static final int MAX_BYTES = 100_000;
  private static final int COLOURS = 6;
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build();

  private Messages() {}

  public static ObjectNode message(String action) {
    return JSON.createObjectNode().put("action", action);
  }

  /** Some peers count braces even inside strings, so text that we send has none. */
  public static String withoutBraces(String text) {
    return text.replace('{', '(').replace('}', ')');
  }

  public static ByteBuf encode(JsonNode message) {
    return Unpooled.copiedBuffer(message.toString(), UTF_8);
  }

  public static JsonNode parse(byte[] bytes) {
    try {
      return JSON.readTree(bytes);
    } catch (IOException e) {
      int line =
          e instanceof JsonProcessingException json && json.getLocation() != null
              ? json.getLocation().getLineNr()
              : 1;
      throw new IllegalArgumentException("line " + line + " is not valid JSON", e);
    }
  }

  public static String text(JsonNode parent, String key) {
    if (!parent.path(key).isTextual()) {
      throw new IllegalArgumentException(key + " must be a string");
    }
    return parent.get(key).asText();
  }

  private static int number(JsonNode value, String key, int least, int most) {
    if (!value.isInt() || value.asInt() < least || value.asInt() > most) {
      throw new IllegalArgumentException(
          key
              + " must be a whole number"
              + (least == Integer.MIN_VALUE
                  ? ""
                  : most == Integer.MAX_VALUE
                      ? " from " + least
                      : " from " + least + " to " + most));
    }
    return value.asInt();
  }

  private static int number(JsonNode parent, String key, int least) {
    return number(parent.path(key), key, least, Integer.MAX_VALUE);
  }

  public static Swap swap(JsonNode move) {
    return new Swap(
        number(move, "row", Integer.MIN_VALUE),
        number(move, "column", Integer.MIN_VALUE),
        number(move, "direction", Integer.MIN_VALUE));
  }

  private static Cells cells(JsonNode parent, String key, int least, int most) {
    JsonNode grid = parent.path(key);
    int rows = number(grid.path("rows"), key + ".rows", 1, 10_000);
    int columns = number(grid.path("columns"), key + ".columns", 1, 10_000);
    if (!grid.path("data").isArray() || grid.get("data").size() != rows * columns) {
      throw new IllegalArgumentException(key + ".data must have " + rows * columns + " items");
    }
    return new Cells(
        rows,
        columns,
        grid.get("data")
            .valueStream()
            .map(
                item ->
                    number(
                        item.isObject() ? item.path("color") : item,
                        "each item of " + key + ".data",
                        least,
                        most))
            .toList());
  }

  /** Reads a game file: a definition, and perhaps a saved state. */
  public static Position game(JsonNode instance) {
    Definition definition = definition(instance);
    return instance.has("gamestate")
        ? state(definition, instance.get("gamestate")).settled()
        : Position.start(definition);
  }

  public static Definition definition(JsonNode instance) {
    JsonNode json = instance.path("gamedef");
    if (!json.isObject()) {
      throw new IllegalArgumentException("gamedef must be an object");
    }
    Definition definition =
        new Definition(
            json.path("gameid").asLong(),
            json.path("colors").asInt(COLOURS),
            cells(json, "extensioncolor", 0, COLOURS - 1),
            cells(json, "boardstate", 0, 100_000));
    if (definition.supply().columns() != definition.columns()) {
      throw new IllegalArgumentException(
          "extensioncolor and boardstate must have the same number of columns");
    }
    return definition;
  }

  /** Reads a state exactly as it is given. */
  public static Position state(Definition definition, JsonNode json) {
    List<Integer> offsets =
        json.path("extensionoffset")
            .valueStream()
            .map(offset -> number(offset, "extensionoffset", 0, Integer.MAX_VALUE))
            .toList();
    Position position = reported(definition, json, offsets);
    if (offsets.size() != definition.columns()
        || Stream.of(position.candies(), position.counters())
            .anyMatch(
                grid ->
                    grid.rows() != definition.rows() || grid.columns() != definition.columns())) {
      throw new IllegalArgumentException(
          "the grids and extensionoffset of gamestate must fit the board of gamedef");
    }
    return position;
  }

  private static Position reported(Definition definition, JsonNode json, List<Integer> offsets) {
    return new Position(
        definition,
        cells(json, "boardcandies", Position.GAP, COLOURS - 1),
        cells(json, "boardstate", 0, 100_000),
        offsets,
        number(json, "movesmade", 0),
        number(json, "currentscore", 0));
  }

  /** Returns whether a player's report is this position. Offsets are not compared. */
  public static boolean agrees(JsonNode instance, Position position) {
    try {
      return reported(position.definition(), instance.path("gamestate"), position.offsets())
          .equals(position);
    } catch (IllegalArgumentException unreadable) {
      return false;
    }
  }

  /** Writes a definition. Some players need a limit on moves, and stop when they reach it. */
  public static ObjectNode gamedef(Definition definition, int movesAllowed) {
    return JSON.createObjectNode()
        .put("gameid", definition.id())
        .putPOJO("extensioncolor", definition.supply())
        .putPOJO("boardstate", definition.counters())
        .put("movesallowed", movesAllowed)
        .put("colors", definition.colours());
  }

  public static ObjectNode instance(JsonNode gamedef, Position position) {
    ObjectNode instance = JSON.createObjectNode().set("gamedef", gamedef);
    ObjectNode state =
        instance
            .putObject("gamestate")
            .put("movesmade", position.moves())
            .put("currentscore", position.score())
            .putPOJO("extensionoffset", position.offsets())
            .putPOJO("boardstate", position.counters());
    ArrayNode candies =
        state
            .putObject("boardcandies")
            .put("rows", position.candies().rows())
            .put("columns", position.candies().columns())
            .putArray("data");
    position
        .candies()
        .data()
        .forEach(colour -> candies.addObject().put("color", colour).put("type", 0));
    return instance;
  }
}
