package crossword.script.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bytes of a {@code raw} or {@code hex} step. In hex that is expected, ?? is any byte, and
 * {@code ?{id:2}} is any two, which are captured as hex.
 */
public final class ExactBytes {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|([nrt\\\\]))");

  private static final Pattern HEX_ITEM =
      Pattern.compile(
          "\\G[\\h,:]*(?:0[xX])?(?:(?<byte>\\p{XDigit}{2})|\\?\\?|\\?\\{(?<name>\\w+)(?::(?<length>[1-9]\\d{0,3}))?})");

  private record Capture(int from, int to) {}

  private final Map<String, Capture> captures = new HashMap<>();

  /** For each byte of a capture's later use, the place of that byte in its first. */
  private final Map<Integer, Integer> repeats = new HashMap<>();

  private byte[] bytes;
  private final BitSet wildcards = new BitSet();

  private ExactBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  /** {@code text} is the step's, with its variables filled in. */
  public static ExactBytes of(Step step, String text) throws ScriptFault {
    return step.verb() == Step.Verb.SEND_HEX || step.verb() == Step.Verb.NEXT_HEX
        ? hex(step, text)
        : raw(text);
  }

  /** A backslash starts n, r, t, another backslash, or x and two hex digits. */
  private static ExactBytes raw(String text) {
    String unescaped =
        ESCAPE
            .matcher(new String(text.getBytes(UTF_8), ISO_8859_1))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) != null
                            ? Character.toString(Integer.parseInt(escape.group(1), 16))
                            : escape.group().translateEscapes()));
    return new ExactBytes(unescaped.getBytes(ISO_8859_1));
  }

  private static ExactBytes hex(Step step, String text) throws ScriptFault {
    ExactBytes exact = new ExactBytes(new byte[0]);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    String items = text.replaceFirst("#.*", "");
    int end = 0;
    for (Matcher item = HEX_ITEM.matcher(items); item.find(); end = item.end()) {
      if (item.group("byte") != null) {
        bytes.write(HexFormat.fromHexDigits(item.group("byte")));
        continue;
      } else if (step.verb().sends()) {
        throw new ScriptFault(
            step.line(),
            item.group().strip() + " stands for any byte, so it can be expected but not sent.");
      }
      Capture place =
          new Capture(
              bytes.size(),
              bytes.size() + Integer.parseInt(requireNonNullElse(item.group("length"), "1")));
      exact.wildcards.set(place.from(), place.to());
      bytes.writeBytes(new byte[place.to() - place.from()]);
      if (item.group("name") != null) {
        exact.addCapture(step, item.group("name"), place);
      }
    }
    if (!items.substring(end).matches("[\\h,:]*")) {
      int start = items.substring(0, end + 1).replaceFirst("[^\\h,:]+$", "").length();
      String word = items.substring(start).replaceFirst("^[\\h,:]*([^\\h,]*).*", "$1");
      throw new ScriptFault(
          step.line(),
          "\"" + Shown.text(word) + "\" is not hex. Write each byte as two digits, such as 0D.");
    } else if (bytes.size() == 0) {
      throw new ScriptFault(step.line(), "There are no bytes after \"hex\".");
    }
    exact.bytes = bytes.toByteArray();
    return exact;
  }

  private void addCapture(Step step, String name, Capture place) throws ScriptFault {
    Capture first = captures.putIfAbsent(name, place);
    if (first != null && first.to() - first.from() != place.to() - place.from()) {
      throw new ScriptFault(step.line(), "The capture " + name + " has two lengths in this step.");
    }
    for (int i = 0; first != null && i < first.to() - first.from(); i++) {
      repeats.put(place.from() + i, first.from() + i);
    }
  }

  /** Keeps the captures of bytes that have matched. */
  public void capture(byte[] actual, Variables variables) {
    captures.forEach(
        (name, place) ->
            variables.putAll(
                Map.of(
                    name,
                    TextNode.valueOf(HexFormat.of().formatHex(actual, place.from(), place.to())))));
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  /** Returns the offset of the first byte, from {@code start} on, that does not match, or -1. */
  public int firstWrong(byte[] actual, int start) {
    for (int i = start; i < actual.length; i++) {
      if (actual[i] != (wildcards.get(i) ? actual[repeats.getOrDefault(i, i)] : bytes[i])) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the bytes around an offset, in hex. */
  public String hexAround(int offset) {
    return Shown.hex(bytes, offset, wildcards).text();
  }
}
