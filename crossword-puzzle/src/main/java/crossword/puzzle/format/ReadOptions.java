package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Language;
import crossword.puzzle.Remarks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * How to read a file.
 *
 * @param encoding the file's encoding, or null to have it detected
 * @param swapped whether a word list's two columns change roles
 */
public record ReadOptions(@Nullable Charset encoding, Language language, boolean swapped) {
  public static final ReadOptions DEFAULT = new ReadOptions(null, Language.NONE, false);

  /** Turns bytes into text, and names the encoding if it was a guess that mattered. */
  String text(byte[] bytes, Remarks remarks) throws BadPuzzleException {
    Charset charset = encoding != null ? encoding : detect(bytes);
    String text = new String(bytes, charset);
    if (encoding == null && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      remarks.warn(
          0, "Read as " + charset + ". If letters look wrong, name the encoding with --encoding.");
    }
    int lost = text.indexOf('\uFFFD');
    if (lost >= 0) {
      remarks.warn(
          (int) text.substring(0, lost + 1).lines().count(),
          "A character here could not be read. Name the file's encoding with --encoding.");
    }
    return text.replace("\uFEFF", "");
  }

  /**
   * ICU has a detector too, but it takes English in UTF-8 with one curly quote for Windows-1252.
   */
  private static Charset detect(byte[] bytes) throws BadPuzzleException {
    try {
      return Charset.forName(UniversalDetector.detectCharset(new ByteArrayInputStream(bytes)));
    } catch (IOException | IllegalArgumentException unclear) {
      throw new BadPuzzleException(
          0,
          "This is not text in an encoding that can be told. Save it as UTF-8, or name the encoding with --encoding.");
    }
  }
}
