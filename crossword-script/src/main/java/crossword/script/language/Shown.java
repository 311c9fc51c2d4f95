package crossword.script.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Bytes as one line that is safe to print, and that a script could send again. Of a long run only
 * the part around a chosen byte is shown.
 *
 * <pre>
 * +OK\r\n        as text
 *    ^           column 3, if byte 3 was chosen
 * </pre>
 */
public record Shown(String text, int column) {
  private static final int TEXT_BYTES = 240;
  private static final int HEX_BYTES = 48;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  /** What a terminal draws two columns wide, nearly enough. */
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}]");

  private static final Pattern NO_WIDTH = Pattern.compile("\\p{Mn}");

  /** Shows bytes as text if most of them are, and otherwise as hex. */
  public static String of(byte[] bytes) {
    return isText(bytes) ? text(bytes, 0).text() : hex(bytes, 0).text();
  }

  public static boolean isText(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, TEXT_BYTES), UTF_8);
    long odd =
        start.chars().filter(c -> c == '\uFFFD' || (c < ' ' && !Character.isWhitespace(c))).count();
    return odd * 4 <= start.length();
  }

  /** Returns the whole of a line of text, with escapes for what a terminal would act on. */
  public static String text(String line) {
    return line.codePoints()
        .mapToObj(
            point ->
                isInvisible(point)
                    ? escaped(Character.toString(point).getBytes(UTF_8))
                    : Character.toString(point))
        .collect(joining());
  }

  private static boolean isInvisible(int point) {
    return Character.isISOControl(point)
        || Character.getType(point) == Character.FORMAT
        || point == 0x2028
        || point == 0x2029;
  }

  public static Shown text(byte[] bytes, int offset) {
    int from = windowStart(offset, TEXT_BYTES);
    while (from > 0
        && from < bytes.length
        && offset - from < TEXT_BYTES / 8 + 3
        && (bytes[from] & 0xC0) == 0x80) {
      from--;
    }
    StringBuilder text = new StringBuilder(from > 0 ? "..." : "");
    int column = text.length();
    int at = from;
    while (at < Math.min(bytes.length, from + TEXT_BYTES)) {
      String letter = letterAt(bytes, at);
      String shown = letter.isEmpty() ? escaped(new byte[] {bytes[at]}) : letter;
      text.append(shown);
      at += Math.max(1, letter.getBytes(UTF_8).length);
      column += at > offset ? 0 : letter.isEmpty() ? shown.length() : widthOf(letter);
    }
    return new Shown(text + (at < bytes.length ? "..." : ""), column);
  }

  /** Returns the letter of several bytes that starts here, if it is whole and can be seen. */
  private static String letterAt(byte[] bytes, int at) {
    if (bytes[at] >= 0) {
      return "";
    }
    int point = new String(bytes, at, Math.min(4, bytes.length - at), UTF_8).codePointAt(0);
    return point == '\uFFFD' || isInvisible(point) || Character.isSpaceChar(point)
        ? ""
        : Character.toString(point);
  }

  private static int widthOf(String letter) {
    return WIDE.matcher(letter).matches() ? 2 : NO_WIDTH.matcher(letter).matches() ? 0 : 1;
  }

  /** Returns all the bytes as a {@code raw} step writes them, in printable ASCII. */
  public static String escaped(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      text.append(
          switch (each) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\\' -> "\\\\";
            default ->
                each >= ' ' && each < 0x7F
                    ? String.valueOf((char) each)
                    : "\\x" + HexFormat.of().toHexDigits(each);
          });
    }
    return text.toString();
  }

  public static Shown hex(byte[] bytes, int offset) {
    return hex(bytes, offset, new BitSet());
  }

  static Shown hex(byte[] bytes, int offset, BitSet wildcards) {
    int from = windowStart(offset, HEX_BYTES);
    int to = Math.min(bytes.length, from + HEX_BYTES);
    String before = from > 0 ? "... " : "";
    String digits =
        IntStream.range(from, to)
            .mapToObj(i -> wildcards.get(i) ? "??" : HEX.toHexDigits(bytes[i]))
            .collect(joining(" "));
    return new Shown(
        before + digits + (to < bytes.length ? " ..." : ""), before.length() + 3 * (offset - from));
  }

  /**
   * Returns two labelled lines, and a mark under the second at the offset. Null is no bytes at all.
   */
  public static String compared(
      String label,
      byte @Nullable [] bytes,
      String otherLabel,
      byte @Nullable [] other,
      int offset) {
    boolean text = isText(requireNonNullElse(bytes, requireNonNullElse(other, new byte[0])));
    Function<byte @Nullable [], Shown> shown =
        some ->
            some == null
                ? new Shown("nothing more", 0)
                : text ? text(some, offset) : hex(some, offset);
    return "%8s: %s\n%8s: %s"
        .formatted(label, shown.apply(bytes).text(), otherLabel, shown.apply(other).marked());
  }

  /** Returns the text, and under it a mark, for a line that starts with "expected: " or as much. */
  public String marked() {
    return text + "\n" + " ".repeat("expected: ".length() + column) + "^";
  }

  /** The chosen byte stays in the first quarter, so that its mark fits a terminal's width. */
  private static int windowStart(int offset, int window) {
    return offset <= window / 4 ? 0 : offset - window / 8;
  }

  public static String count(long bytes) {
    return count(bytes, "byte");
  }

  public static String count(long number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
  }

  public static String time(Duration time) {
    return time.toMillis() < 1_000
        ? time.toMillis() + " ms"
        : String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
  }
}
