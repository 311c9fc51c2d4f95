package course;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes and reads the JSON of frames. */
final class Frames {
  static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Frames() {}

  static ObjectNode of(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  /** Returns nothing for anything that is not a client's frame. */
  static Optional<JsonNode> parse(String message) {
    try {
      return Optional.of(JSON.readTree(message)).filter(Frames::isValid);
    } catch (JsonProcessingException notJson) {
      return Optional.empty();
    }
  }

  private static boolean isValid(JsonNode frame) {
    return switch (frame.path("type").asText()) {
      case "PING" -> optional(frame, "echo", JsonNode::isTextual);
      case "JOIN" ->
          optional(frame, "name", JsonNode::isTextual)
              && optional(frame, "players", JsonNode::isInt);
      case "GUESS" ->
          frame.path("direction").asText().matches("across|down")
              && frame.path("number").isInt()
              && frame.path("answer").isTextual()
              && optional(frame, "turn", JsonNode::isInt);
      default -> false;
    };
  }

  private static boolean optional(JsonNode frame, String field, Predicate<JsonNode> hasItsType) {
    return !frame.has(field) || hasItsType.test(frame.get(field));
  }
}
