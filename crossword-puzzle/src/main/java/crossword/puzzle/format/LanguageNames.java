package crossword.puzzle.format;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names of languages, as they head a vocabulary list. Java's data is read only when a list
 * needs it.
 */
final class LanguageNames {

  private static final int LONGEST_SHORT_FORM = 5;

  /** Those that are most taught, or most taught in. */
  private static final List<Locale> TAUGHT =
      Stream.of(
              "ar cs da de el en es fi fr he hu it ja ko la nl no pl pt ro ru sv tr uk zh"
                  .split(" "))
          .map(Locale::forLanguageTag)
          .toList();

  private static final Set<String> NAMES = new HashSet<>();
  private static final Set<String> SHORT_FORMS = new HashSet<>();

  static {
    for (String code : Locale.getISOLanguages()) {
      NAMES.add(folded(Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH)));
    }
    for (Locale language : TAUGHT) {
      TAUGHT.forEach(reader -> NAMES.add(folded(language.getDisplayLanguage(reader))));
      SHORT_FORMS.addAll(List.of(language.getLanguage(), language.getISO3Language()));
      for (Locale reader :
          List.of(
              language,
              Locale.ENGLISH,
              Locale.GERMAN,
              Locale.FRENCH,
              Locale.forLanguageTag("es"))) {
        String name = folded(language.getDisplayLanguage(reader));
        IntStream.range(3, Math.min(name.length(), LONGEST_SHORT_FORM + 1))
            .forEach(length -> SHORT_FORMS.add(name.substring(0, length)));
      }
    }
    // Where Java has no name for a language, it gives the code.
    NAMES.removeIf(name -> name.matches("[a-z]{2}"));
  }

  private LanguageNames() {}

  static boolean has(String word) {
    return NAMES.contains(folded(word));
  }

  /** Takes "Ger", "de" and "Engl." too. */
  static boolean mayStandFor(String word) {
    return has(word) || SHORT_FORMS.contains(folded(word).replaceFirst("\\.$", ""));
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT).replace("\u0307", "");
  }
}
