package crossword.testkit.script;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a message must be. Text must be equal. JSON must contain the expected fields, at any depth;
 * arrays match item by item, null also matches a field that is absent, and {@code "?{name}"}
 * matches any value and captures it.
 */
public final class Expectation {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();
  private static final Pattern CAPTURE = Pattern.compile("\\?\\{(\\w+)}");

  private final String text;
  private final @Nullable JsonNode json;
  private final Variables variables;

  public Expectation(Step step, Variables variables) throws ScriptFault {
    this.variables = variables;
    text = variables.fill(step);
    json = text.startsWith("{") ? parse(step.line(), text) : null;
  }

  static void checkSyntax(Step step, boolean mustBeJson) throws ScriptFault {
    if (step.text().startsWith("{")) {
      parse(step.line(), step.text());
    } else if (mustBeJson) {
      throw new ScriptFault(
          step.line(), "A frame is expected as a JSON object, such as {\"type\":\"LOBBY\"}.");
    }
  }

  private static JsonNode parse(int line, String text) throws ScriptFault {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw new ScriptFault(
          line,
          "That is not JSON: "
              + e.getOriginalMessage().replaceFirst(" \\(start marker.*", "")
              + ".");
    }
  }

  /** Returns how a message differs. If it does not, its captures are kept. */
  public Optional<String> difference(String actual) {
    if (json == null) {
      return actual.equals(text)
          ? Optional.empty()
          : Optional.of(
              "at character " + (Arrays.mismatch(text.toCharArray(), actual.toCharArray()) + 1));
    }
    Map<String, JsonNode> captured = new HashMap<>();
    List<String> differences = new ArrayList<>();
    try {
      compare("", json, JSON.readTree(actual), captured, differences);
    } catch (JsonProcessingException e) {
      return Optional.of("it is not JSON");
    }
    if (differences.isEmpty()) {
      variables.putAll(captured);
      return Optional.empty();
    }
    return Optional.of(differences.get(0));
  }

  private static void compare(
      String path,
      JsonNode wanted,
      JsonNode actual,
      Map<String, JsonNode> captured,
      List<String> differences) {
    Matcher capture = CAPTURE.matcher(wanted.isTextual() ? wanted.asText() : "");
    if (capture.matches() && !actual.isMissingNode()) {
      captured.put(capture.group(1), actual);
    } else if (wanted.isObject() && actual.isObject()) {
      wanted
          .properties()
          .forEach(
              field ->
                  compare(
                      path + (path.isEmpty() ? "" : ".") + field.getKey(),
                      field.getValue(),
                      actual.path(field.getKey()),
                      captured,
                      differences));
    } else if (wanted.isArray() && actual.isArray() && wanted.size() == actual.size()) {
      for (int i = 0; i < wanted.size(); i++) {
        compare(path + "[" + i + "]", wanted.get(i), actual.get(i), captured, differences);
      }
    } else if (!wanted.equals(actual) && !(wanted.isNull() && actual.isMissingNode())) {
      differences.add(
          (path.isEmpty() ? "the message" : path)
              + " is "
              + (actual.isMissingNode() ? "absent" : ">>" + actual + "<<")
              + ", not "
              + wanted);
    }
  }

  /**
   * Returns whether a message is of the expected kind, and so the one to show when none matched.
   */
  public boolean sameKind(String actual) {
    String field = json != null && json.has("action") ? "action" : "type";
    return json != null && json.has(field) && json.get(field).asText().equals(field(actual, field));
  }

  /** Returns a top-level field of a message as text, or nothing if there is none. */
  public static String field(String message, String name) {
    try {
      return JSON.readTree(message).path(name).asText();
    } catch (JsonProcessingException notJson) {
      return "";
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
