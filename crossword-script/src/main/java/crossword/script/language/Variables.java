package crossword.script.language;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that a script has captured, and the places where it uses them. */
public final class Variables {
  private static final Pattern USE =
      Pattern.compile("\"\\$\\{(\\w+)}\"|\\$\\{(\\w+)}|\\$\\{(.)\\*(\\d{1,7})}");

  private final Map<String, JsonNode> values = new HashMap<>();

  void putAll(Map<String, JsonNode> captured) {
    values.putAll(captured);
  }

  /** Fills in a step's text. In quotes of its own, a captured number stays a number. */
  public String fill(Step step) throws ScriptFault {
    StringBuilder filled = new StringBuilder();
    Matcher use = USE.matcher(step.text());
    while (use.find()) {
      use.appendReplacement(filled, "");
      if (use.group(1) != null) {
        filled.append(value(step, use.group(1)));
      } else if (use.group(2) != null) {
        filled.append(value(step, use.group(2)).asText());
      } else {
        filled.append(use.group(3).repeat(Integer.parseInt(use.group(4))));
      }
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
}
