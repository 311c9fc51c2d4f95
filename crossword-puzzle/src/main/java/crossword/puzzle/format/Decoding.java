package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.Remarks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text, and names the encoding if it was a guess that mattered. */
final class Decoding {
  static final Charset WESTERN = Charset.forName("windows-1252");
  private static final MojibusterEncodingDetector MODEL = loadModel();

  private Decoding() {}

  private static MojibusterEncodingDetector loadModel() {
    try {
      return new MojibusterEncodingDetector();
    } catch (IOException missingFromTheJar) {
      throw new UncheckedIOException(missingFromTheJar);
    }
  }

  static String text(byte[] bytes, @Nullable Charset encoding, Remarks remarks) {
    Charset charset = encoding != null ? encoding : detect(bytes);
    String text = new String(bytes, charset);
    if (encoding == null && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      remarks.warn(
          0,
          "Read as " + charset + ". If letters look wrong, " + remarks.advice().encoding() + ".");
    }
    int lost = text.indexOf('\uFFFD');
    if (lost >= 0) {
      remarks.warn(
          (int) text.substring(0, lost + 1).lines().count(),
          "A character here could not be read. Save the file as UTF-8, or "
              + remarks.advice().encoding()
              + ".");
    }
    return text.replace("\uFEFF", "");
  }

  private static Charset detect(byte[] bytes) {
    // Given the stream, the model would look only at the file's start.
    EncodingDetector detector =
        new CompositeEncodingDetector(
            List.of(new BOMDetector(), (stream, metadata, context) -> MODEL.detect(bytes)));
    try (TikaInputStream in = TikaInputStream.get(new ByteArrayInputStream(bytes))) {
      return detector.detect(in, new Metadata(), new ParseContext()).stream()
          .filter(candidate -> fits(candidate, bytes))
          .min(Comparator.comparing(Decoding::rank))
          .map(EncodingResult::getDecodeAs)
          .orElse(WESTERN);
    } catch (IOException impossibleInMemory) {
      throw new UncheckedIOException(impossibleInMemory);
    }
  }

  private static boolean fits(EncodingResult candidate, byte[] bytes) {
    return candidate.getResultType() != EncodingResult.ResultType.STATISTICAL
        || !new String(bytes, candidate.getDecodeAs()).contains("\uFFFD");
  }

  /**
   * The model gives its candidates in order, but does not know that most lists are saved on Western
   * Windows and almost none on an old Mac. It puts others first for English with one curly quote.
   */
  private static int rank(EncodingResult candidate) {
    return switch (candidate.getDecodeAs().name()) {
      case "windows-1252" -> candidate.getConfidence() >= 0.3 ? 0 : 1;
      case "x-MacRoman", "x-MacCyrillic" -> 2;
      default -> 1;
    };
  }
}
