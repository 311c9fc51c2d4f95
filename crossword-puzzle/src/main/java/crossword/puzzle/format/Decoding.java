package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text. Tika names the encodings that a file may have. A list is too short for its
 * order to be trusted, so where more than one of them gives words, the author is asked.
 */
final class Decoding {

  static final Charset WESTERN = Charset.forName("windows-1252");

  private static final int READINGS_SHOWN = 4;

  /** What no word has: a lost character, a sign or another script inside it, or only accents. */
  private static final Pattern GARBLED =
      Pattern.compile(
          "[\uFFFD\\x80-\\x9F\\p{Co}]|[A-Za-z][^\\p{ASCII}\\p{IsLatin}\\p{Z}\\p{Pd}‘’´·…\\xAD]++[a-z]|\\p{L}[¹¿]|\\p{L}³\\p{L}|\\b[¹³][a-z]|[À-ÿ]{4}");

  /** The accented letters of each language that is written in Windows-1252. */
  private static final Pattern ONE_WESTERN_ALPHABET =
      Pattern.compile(
          "(?iu)[àâçéèêëîïôœùûü]*+|[áéíñóúü]*+|[äéöüß]*+|[áàâãçéêíóôõú]*+|[àçèéìíïòóùúü]*+|[åäæéöø]*+");

  private Decoding() {}

  static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
  }

  static String text(byte[] bytes, @Nullable Charset encoding, Remarks remarks)
      throws BadPuzzleException {
    Charset charset = encoding != null ? encoding : onlyPlausible(bytes, remarks);
    String text = new String(bytes, charset);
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

  private static Charset onlyPlausible(byte[] bytes, Remarks remarks) throws BadPuzzleException {
    // UTF-16 has zeros, and is at times good UTF-8 too.
    if (isUtf8(bytes) && new String(bytes, ISO_8859_1).indexOf('\0') < 0) {
      return UTF_8;
    }
    List<EncodingResult> named = Detector.candidates(bytes);
    if (!named.isEmpty() && named.get(0).getResultType() != EncodingResult.ResultType.STATISTICAL) {
      return named.get(0).getDecodeAs();
    }
    List<Charset> candidates = named.stream().map(EncodingResult::getDecodeAs).toList();
    Map<String, Charset> readings = new LinkedHashMap<>();
    Stream.concat(Stream.of(WESTERN), candidates.stream())
        .forEach(charset -> readings.putIfAbsent(new String(bytes, charset), charset));
    String western = new String(bytes, WESTERN);
    OtherFormats.refuseText(western);
    List<String> plausible =
        readings.keySet().stream().filter(text -> !GARBLED.matcher(text).find()).toList();
    String accents = western.replaceAll("[^À-ÖØ-öø-ſ]++", "");
    Charset first = candidates.isEmpty() ? WESTERN : candidates.get(0);
    String firstText = new String(bytes, first);
    // With enough accents to go by, Tika names one code page and no rival.
    boolean unrivalled =
        accents.length() > 4 && candidates.size() == 1 && first.name().startsWith("windows-");
    if (plausible.contains(firstText) && (unrivalled || firstText.equals(western))) {
      return first;
    }
    if (plausible.contains(western) && ONE_WESTERN_ALPHABET.matcher(accents).matches()) {
      return WESTERN;
    }
    // One odd sign in a Western list is no proof of another encoding.
    if (plausible.size() == 1 && western.chars().filter(c -> c > 0x7F).distinct().count() > 1) {
      return requireNonNull(readings.get(plausible.get(0)));
    }
    if (plausible.size() > 1) {
      readings.keySet().retainAll(plausible);
    }
    throw ask(readings, remarks);
  }

  /** Shows the first line on which the readings differ. */
  private static BadPuzzleException ask(Map<String, Charset> readings, Remarks remarks) {
    List<String> texts = readings.keySet().stream().limit(READINGS_SHOWN).toList();
    List<Reading> shown = new ArrayList<>();
    for (String text : texts) {
      shown.add(
          new Reading(
              Setting.ENCODING,
              requireNonNull(readings.get(text)).name(),
              "read " + Remarks.quote(telling(text, texts))));
    }
    return remarks.stopToAsk(
        0,
        "This file is not UTF-8, and its letters can be read in more than one way. Saving it as \"CSV UTF-8\" settles that for good.",
        shown);
  }

  /** Returns the words in which a text first differs from each of the others. */
  private static String telling(String text, List<String> all) {
    return all.stream()
        .mapToInt(
            other ->
                other.equals(text)
                    ? text.replaceFirst("(?s)\\P{ASCII}.*", "").length()
                    : Arrays.mismatch(text.toCharArray(), other.toCharArray()))
        .sorted()
        .mapToObj(at -> wordAt(text, Math.min(at, text.length())))
        .distinct()
        .collect(joining(", "));
  }

  private static String wordAt(String text, int at) {
    String before = text.substring(Math.max(0, at - 20), at).replaceFirst("(?s).*[\\s,;|\"]", "");
    return before
        + text.substring(at, Math.min(text.length(), at + 20)).replaceFirst("(?s)[\\s,;|\"].*", "");
  }

  /** Tika's model is loaded only when a file needs it. */
  private static final class Detector {
    private static final MojibusterEncodingDetector MODEL = loadModel();

    private static MojibusterEncodingDetector loadModel() {
      try {
        return new MojibusterEncodingDetector();
      } catch (IOException missingFromTheJar) {
        throw new UncheckedIOException(missingFromTheJar);
      }
    }

    static List<EncodingResult> candidates(byte[] bytes) {
      // Given the stream, the model would look only at the file's start.
      EncodingDetector detector =
          new CompositeEncodingDetector(
              List.of(new BOMDetector(), (stream, metadata, context) -> MODEL.detect(bytes)));
      try (TikaInputStream in = TikaInputStream.get(new ByteArrayInputStream(bytes))) {
        return detector.detect(in, new Metadata(), new ParseContext());
      } catch (IOException impossibleInMemory) {
        throw new UncheckedIOException(impossibleInMemory);
      }
    }
  }
}
