package crossword.testkit.tap;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes JSON frames as a script's text, without whatever a fresh server would make different. */
final class RecordedFrames {
  private static final List<String> CAPTURED = List.of("token", "room");

  /**
   * These depend on the clock, the network or the server's flags. A message may quote any of them.
   */
  private static final List<String> LEFT_OUT =
      List.of("address", "seconds", "invite", "max", "message");

  /** A dollar would start a variable, and the others cannot be seen. */
  private static final Pattern TO_ESCAPE =
      Pattern.compile("\\$(?=\\{)|[\\p{Cc}\\p{Cf}\\u2028\\u2029]");

  private final Map<String, String> namesByValue = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Integer> counts = new HashMap<>();

  String text(End from, ObjectNode frame) {
    if (from == End.SERVER && frame.has("type")) {
      frame.remove(LEFT_OUT);
      frame.findParents("address").forEach(seat -> ((ObjectNode) seat).remove("address"));
    }
    String text =
        TO_ESCAPE
            .matcher(frame.toString())
            .replaceAll(
                found ->
                    found
                        .group()
                        .chars()
                        .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(joining()));
    for (String field : CAPTURED) {
      JsonNode value = frame.path(field);
      String known = namesByValue.get(value.asText());
      String was = "\"" + field + "\":" + value;
      if (value.isTextual() && known != null) {
        text = text.replace(was, "\"" + field + "\":\"${" + known + "}\"");
      } else if (value.isTextual() && from == End.SERVER) {
        String name = field + counts.merge(field, 1, Integer::sum);
        namesByValue.put(value.asText(), name);
        text = text.replace(was, "\"" + field + "\":\"?{" + name + "}\"");
      }
    }
    return text;
  }
}
