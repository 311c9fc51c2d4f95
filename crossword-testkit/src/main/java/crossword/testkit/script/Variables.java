package crossword.testkit.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that a script has captured, and the places that it uses them. */
public final class Variables {
  private static final Pattern USE =
      Pattern.compile("\"\\$\\{(\\w+)}\"|\\$\\{(\\w+)}|\\$\\{(.)\\*(\\d{1,7})}");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|([nrt\\\\]))");

  private final Map<String, JsonNode> values = new HashMap<>();

  void putAll(Map<String, JsonNode> captured) {
    values.putAll(captured);
  }

  /** Fills in a step's text. In quotes of its own, a captured number stays a number. */
  public String fill(Step step) throws ScriptFault {
    StringBuilder filled = new StringBuilder();
    Matcher use = USE.matcher(step.text());
    while (use.find()) {
      use.appendReplacement(
          filled,
          Matcher.quoteReplacement(
              use.group(3) != null
                  ? use.group(3).repeat(Integer.parseInt(use.group(4)))
                  : use.group(1) != null
                      ? value(step, use.group(1)).toString()
                      : value(step, use.group(2)).asText()));
    }
    return use.appendTail(filled).toString();
  }

  private JsonNode value(Step step, String name) throws ScriptFault {
    JsonNode value = values.get(name);
    if (value == null) {
      throw new ScriptFault(
          step.line(),
          "Nothing has been captured as " + name + ". Capture it with \"?{" + name + "}\".");
    }
    return value;
  }

  /**
   * Returns the bytes of a {@code raw} step, in which a backslash starts n, r, t or x and two hex
   * digits.
   */
  public byte[] rawBytes(Step step) throws ScriptFault {
    String bytes = new String(fill(step).getBytes(UTF_8), ISO_8859_1);
    return ESCAPE
        .matcher(bytes)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) != null
                        ? Character.toString(Integer.parseInt(escape.group(1), 16))
                        : escape.group().translateEscapes()))
        .getBytes(ISO_8859_1);
  }
}
