package crossword.puzzle;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Collator;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether two words in capitals are the same word.
 *
 * <p>A collator knows which accents a language treats as decoration. But it is made for sorting,
 * and also passes over marks that make another word, such as Vietnamese tones. Those are compared
 * separately.
 */
final class Spelling {
  private static final String VIETNAMESE_TONES = "\u0300\u0301\u0303\u0309\u0323";

  /** By language: Japanese voicing, and Vietnamese and Thai tones. */
  private static final Map<String, String> MARKS_THAT_SPELL =
      Map.of("ja", "\u3099\u309A", "vi", VIETNAMESE_TONES, "th", "\u0E48\u0E49\u0E4A\u0E4B");

  /** Vietnamese has two right places for the tone in these pairs: hòa and hoà. */
  private static final Pattern EARLY_TONE =
      Pattern.compile("(O(?=.[AE])|U(?=.Y))([" + VIETNAMESE_TONES + "])(.)");

  private static final Set<String> AE_IS_A_LETTER = Set.of("da", "fo", "is", "nb", "nn", "no");
  private static final Set<String> DOTTED_I_IS_A_LETTER = Set.of("az", "tr");
  private static final Locale GREEK = Locale.forLanguageTag("el");

  /** The vowel points of Hebrew and Arabic, which a writer may add or not. */
  private static final Pattern POINTS =
      Pattern.compile("[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C7\u064B-\u0652\u0670]");

  private final String language;
  private final boolean needsPoints;

  /** Null if it forgives no accents. */
  private final @Nullable Collator ofLanguage;

  /** Null unless it forgives all of them. */
  private final @Nullable Collator ofNoLanguage;

  Spelling(Locale locale, @Nullable Accents accents) {
    language = locale.getLanguage();
    needsPoints = accents == Accents.REQUIRED;
    ofLanguage = language.isEmpty() || accents == Accents.REQUIRED ? null : ignoringAccents(locale);
    ofNoLanguage = accents == Accents.FORGIVEN ? ignoringAccents(Locale.ROOT) : null;
  }

  private static Collator ignoringAccents(Locale locale) {
    Collator collator = Collator.getInstance(locale);
    collator.setStrength(Collator.PRIMARY);
    return collator.freeze();
  }

  /** {@code asTyped} is the guess before it was put into capitals. */
  boolean same(String guess, String answer, String asTyped) {
    if (guess.equals(answer)) {
      return true;
    }
    String typed = spelledOut(guess);
    String wanted = spelledOut(answer);
    return typed.equals(wanted)
        || sameInGreekCapitals(typed, wanted, asTyped)
        || (ofNoLanguage != null && ofNoLanguage.equals(guess, answer))
        || (ofLanguage != null
            && ofLanguage.equals(typed, wanted)
            && marks(typed).equals(marks(wanted)));
  }

  /** Writes out the letters that have a second right spelling. */
  private String spelledOut(String word) {
    if (isAscii(word)) {
      return word;
    }
    String plain = Normalizer.normalize(word, Normalizer.Form.NFKC).replace("Œ", "OE");
    if (!needsPoints) {
      plain = withoutPoints(plain);
    }
    if (!AE_IS_A_LETTER.contains(language)) {
      plain = plain.replace("Æ", "AE");
    }
    if (!DOTTED_I_IS_A_LETTER.contains(language)) {
      plain = plain.replace('İ', 'I');
    }
    if (language.equals("vi")) {
      String moved =
          EARLY_TONE.matcher(Normalizer.normalize(plain, Normalizer.Form.NFD)).replaceAll("$1$3$2");
      return Normalizer.normalize(moved, Normalizer.Form.NFC);
    }
    return language.equals("de")
        ? plain.replace("Ä", "AE").replace("Ö", "OE").replace("Ü", "UE")
        : plain;
  }

  static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }

  static String withoutPoints(String word) {
    return POINTS.matcher(word).replaceAll("");
  }

  /** Greek capitals are written without accents, by the player or by the list's author. */
  private static boolean sameInGreekCapitals(String guess, String answer, String asTyped) {
    if (isAscii(answer)
        || answer
            .chars()
            .noneMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.GREEK)) {
      return false;
    }
    String bare = UCharacter.toUpperCase(GREEK, answer);
    return (asTyped.chars().noneMatch(Character::isLowerCase) || bare.equals(answer))
        && bare.equals(UCharacter.toUpperCase(GREEK, guess));
  }

  /** Returns a dot for each letter, followed by those of its marks that spell. */
  private String marks(String word) {
    String spelling = MARKS_THAT_SPELL.get(language);
    return spelling == null
        ? ""
        : Normalizer.normalize(word, Normalizer.Form.NFD)
            .replaceAll("\\P{M}", ".")
            .replaceAll("[^." + spelling + "]", "");
  }
}
