package crossword.script.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bytes of a {@code raw} or {@code hex} step. In hex that is expected, ?? is any byte. */
public final class ExactBytes {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|([nrt\\\\]))");

  private final byte[] bytes;
  private final BitSet wildcards;

  private ExactBytes(byte[] bytes, BitSet wildcards) {
    this.bytes = bytes;
    this.wildcards = wildcards;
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
    return new ExactBytes(unescaped.getBytes(ISO_8859_1), new BitSet());
  }

  private static ExactBytes hex(Step step, String text) throws ScriptFault {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BitSet wildcards = new BitSet();
    for (String word : text.replaceFirst("#.*", "").split("[\\h,:]+", -1)) {
      String digits = word.replaceFirst("^0[xX]", "");
      for (int i = 0; i < digits.length(); i += 2) {
        String pair = digits.substring(i, Math.min(i + 2, digits.length()));
        if (pair.length() == 2 && pair.chars().allMatch(HexFormat::isHexDigit)) {
          bytes.write(HexFormat.fromHexDigits(pair));
        } else if (!pair.equals("??")) {
          throw new ScriptFault(
              step.line(),
              "\""
                  + Shown.text(word)
                  + "\" is not hex. Write each byte as two digits, such as 0D.");
        } else if (step.verb().sends()) {
          throw new ScriptFault(
              step.line(), "?? stands for any byte, so it can be expected but not sent.");
        } else {
          wildcards.set(bytes.size());
          bytes.write(0);
        }
      }
    }
    if (bytes.size() == 0) {
      throw new ScriptFault(step.line(), "There are no bytes after \"hex\".");
    }
    return new ExactBytes(bytes.toByteArray(), wildcards);
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  public boolean allows(int index, byte actual) {
    return wildcards.get(index) || bytes[index] == actual;
  }

  /** Returns the bytes around an offset, in hex. */
  public String hexAround(int offset) {
    return Shown.hex(bytes, offset, wildcards).text();
  }
}
