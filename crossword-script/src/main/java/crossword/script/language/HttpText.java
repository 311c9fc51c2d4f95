package crossword.script.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An HTTP message as a step writes it. Any part may be left out.
 *
 * <pre>
 * POST /pets [Content-Type: application/json] {"name":"Rex"}
 * 201 [Location: /pets/?{id}]
 * </pre>
 *
 * @param start a status, or a method and a path
 */
public record HttpText(String start, List<Map.Entry<String, String>> headers, String body) {
  private static final Pattern STATUS = Pattern.compile("([1-5]\\d\\d)(?:\\s+|$)");
  private static final Pattern REQUEST =
      Pattern.compile("([A-Z]+\\s+\\S+)(?:\\s+HTTP/1\\.1)?(?:\\s+|$)");
  private static final Pattern HEADER = Pattern.compile("\\[([\\w-]+):\\s*([^\\]]*)]\\s*");

  public static HttpText parse(String text, boolean isResponse) {
    Matcher part = (isResponse ? STATUS : REQUEST).matcher(text);
    String start = part.lookingAt() ? part.group(1).replaceFirst("\\s+", " ") : "";
    int at = start.isEmpty() ? 0 : part.end();
    List<Map.Entry<String, String>> headers = new ArrayList<>();
    while (part.usePattern(HEADER).region(at, text.length()).lookingAt()) {
      headers.add(Map.entry(part.group(1), part.group(2).strip()));
      at = part.end();
    }
    return new HttpText(start, headers, text.substring(at));
  }

  /**
   * A message that has come: a line with its start, a line for each header, an empty line, and the
   * body. One line end after the body is dropped, since a step cannot write it.
   */
  @SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
  record Received(List<String> head, int bodyOffset, byte[] body) {
    static Received of(byte[] message) {
      String text = new String(message, ISO_8859_1);
      int offset = text.indexOf("\n\n") + 2;
      int end = text.length() - (text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0);
      return new Received(
          new String(message, 0, offset, UTF_8).lines().toList(),
          offset,
          Arrays.copyOfRange(message, offset, Math.max(offset, end)));
    }

    String start() {
      return head.get(0);
    }

    boolean isResponse() {
      return STATUS.matcher(start()).matches();
    }

    List<String> values(String name) {
      String label = name + ": ";
      return head.stream()
          .skip(1)
          .filter(line -> line.regionMatches(true, 0, label, 0, label.length()))
          .map(line -> line.substring(label.length()))
          .toList();
    }
  }
}
