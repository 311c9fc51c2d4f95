package crossword.script.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a message must be. Text must be equal, and JSON must contain what {@link JsonMatch} looks
 * for. In both, {@code ?{name}} matches any value and captures it. A name that occurs twice matches
 * one value.
 */
public final class Expectation {
  static final Pattern CAPTURE = Pattern.compile("\\?\\{(\\w+)}");

  private final int line;
  private final String text;
  private final @Nullable JsonNode json;
  private final Variables variables;

  public Expectation(Step step, Variables variables) throws ScriptFault {
    this(step.line(), variables.fill(step), variables);
  }

  private Expectation(int line, String text, Variables variables) throws ScriptFault {
    this.line = line;
    this.text = text;
    this.variables = variables;
    json = text.startsWith("{") ? parse(line, text) : null;
  }

  static void checkSyntax(Step step) throws ScriptFault {
    if (step.text().startsWith("{")) {
      parse(step.line(), step.text().replaceAll("\\$\\{[^}]*}", "1"));
    }
  }

  private static JsonNode parse(int line, String text) throws ScriptFault {
    try {
      return JsonMatch.JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw new ScriptFault(line, "That is not JSON: " + JsonMatch.reason(e) + ".");
    }
  }

  /** Returns how a message differs. If it does not, its captures are kept. */
  public Optional<Difference> difference(byte[] message) {
    Map<String, JsonNode> captured = new HashMap<>();
    return keepIfSame(difference(message, captured), captured);
  }

  private Optional<Difference> keepIfSame(
      Optional<Difference> difference, Map<String, JsonNode> captured) {
    if (difference.isEmpty()) {
      variables.putAll(captured);
    }
    return difference;
  }

  private Optional<Difference> difference(byte[] message, Map<String, JsonNode> captured) {
    return json == null
        ? textDifference(message, captured)
        : new JsonMatch(message, captured).against(json);
  }

  /** The same for an HTTP message, which must have the parts that the step gives. */
  public Optional<Difference> httpDifference(byte[] message) throws ScriptFault {
    HttpText.Received actual = HttpText.Received.of(message);
    HttpText wanted = HttpText.parse(text, actual.isResponse());
    Map<String, JsonNode> captured = new HashMap<>();
    if (wanted.start().isEmpty() && actual.isResponse() && !actual.start().startsWith("2")) {
      return Optional.of(
          new Difference(
              "the status is " + actual.start() + ". If that is right, start the step with it", 0));
    } else if (!wanted.start().isEmpty() && !matches(wanted.start(), actual.start(), captured)) {
      return Optional.of(
          new Difference(
              "it starts with "
                  + Shown.text(actual.start())
                  + ", not "
                  + Shown.text(wanted.start()),
              0));
    }
    for (Map.Entry<String, String> header : wanted.headers()) {
      boolean found = false;
      for (String value : actual.values(header.getKey())) {
        found = found || matches(header.getValue(), value, captured);
      }
      if (!found) {
        return Optional.of(
            new Difference(
                "no header " + header.getKey() + " is " + Shown.text(header.getValue()), 0));
      }
    }
    boolean anyBody = wanted.body().isEmpty() && !text.isEmpty();
    return keepIfSame(
        anyBody
            ? Optional.empty()
            : new Expectation(line, wanted.body(), variables)
                .difference(actual.body(), captured)
                .map(
                    inBody ->
                        new Difference(
                            "in the body, " + inBody.words(),
                            actual.bodyOffset() + inBody.offset())),
        captured);
  }

  private boolean matches(String wanted, String actual, Map<String, JsonNode> captured)
      throws ScriptFault {
    return new Expectation(line, wanted, variables)
        .difference(actual.getBytes(UTF_8), captured)
        .isEmpty();
  }

  private Optional<Difference> textDifference(byte[] message, Map<String, JsonNode> captured) {
    int offset = Arrays.mismatch(text.getBytes(UTF_8), message);
    List<String> uses =
        CAPTURE
            .matcher(text.contains("?{") ? text : "")
            .results()
            .map(name -> name.group(1))
            .toList();
    List<String> names = uses.stream().distinct().toList();
    if (!names.isEmpty()) {
      String[] between = CAPTURE.split(text, -1);
      StringBuilder pattern = new StringBuilder(Pattern.quote(between[0]));
      for (int i = 0; i < uses.size(); i++) {
        String name = uses.get(i);
        pattern
            .append(uses.indexOf(name) == i ? "(\\S+)" : "(?:\\" + (names.indexOf(name) + 1) + ")")
            .append(Pattern.quote(between[i + 1]));
      }
      Matcher values = Pattern.compile(pattern.toString()).matcher(new String(message, UTF_8));
      if (values.matches()) {
        Map<String, JsonNode> found = new HashMap<>();
        names.forEach(
            name -> found.put(name, TextNode.valueOf(values.group(names.indexOf(name) + 1))));
        if (names.stream()
            .allMatch(
                name ->
                    Objects.equals(
                        captured.getOrDefault(name, found.get(name)), found.get(name)))) {
          captured.putAll(found);
          return Optional.empty();
        }
      }
    }
    return offset < 0
        ? Optional.empty()
        : Optional.of(
            new Difference(
                (names.isEmpty() ? "at byte " : "at or after byte ") + (offset + 1), offset));
  }

  /** Returns whether a JSON message has the expected first field, which usually names its kind. */
  public boolean sameKind(byte[] message) {
    return json != null
        && json.properties().stream()
            .limit(1)
            .anyMatch(first -> first.getValue().asText().equals(field(message, first.getKey())));
  }

  /** Returns a top-level field of a message as text, or nothing if there is none. */
  public static String field(byte[] message, String name) {
    try {
      return JsonMatch.JSON.readTree(message).path(name).asText();
    } catch (IOException notJson) {
      return "";
    }
  }

  public byte[] bytes() {
    return text.getBytes(UTF_8);
  }

  public boolean isJson() {
    return json != null;
  }
}
