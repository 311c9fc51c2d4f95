package crossword.puzzle;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides which letters are the same. Case never matters; accents do, unless a language says not.
 */
public final class Language {
  /** No language in particular. */
  public static final Language NONE = new Language(null, null);

  private final @Nullable String tag;
  private final @Nullable Collator collator;

  private Language(@Nullable String tag, @Nullable Collator collator) {
    this.tag = tag;
    this.collator = collator;
  }

  /**
   * Returns the language of a tag such as {@code es}, or throws {@link IllegalArgumentException}.
   */
  public static Language of(@Nullable String tag) {
    if (tag == null || tag.isBlank()) {
      return NONE;
    }
    Locale locale = Locale.forLanguageTag(tag.strip().replace('_', '-'));
    if (Arrays.stream(Collator.getAvailableULocales())
            .noneMatch(known -> known.getLanguage().equals(locale.getLanguage()))
        && !Arrays.asList(Locale.getISOLanguages()).contains(locale.getLanguage())) {
      throw new IllegalArgumentException(
          "\"" + tag + "\" is not a language tag. Use one such as en, es or de.");
    }
    Collator collator = Collator.getInstance(locale);
    collator.setStrength(Collator.PRIMARY);
    return new Language(locale.toLanguageTag(), collator.freeze());
  }

  public @Nullable String tag() {
    return tag;
  }

  /** Returns the text in upper case, one grapheme to a square. */
  public List<String> squares(String text) {
    String upper = upper(text);
    if (isAscii(upper)) {
      return upper.chars().mapToObj(Character::toString).toList();
    }
    List<String> squares = new ArrayList<>();
    BreakIterator graphemes = BreakIterator.getCharacterInstance(Locale.ROOT);
    graphemes.setText(upper);
    for (int start = 0, end = graphemes.next();
        end != BreakIterator.DONE;
        start = end, end = graphemes.next()) {
      squares.add(upper.substring(start, end));
    }
    return List.copyOf(squares);
  }

  public String upper(String text) {
    if (tag == null && isAscii(text)) {
      return text.toUpperCase(Locale.ROOT);
    }
    Locale locale = tag == null ? Locale.ROOT : Locale.forLanguageTag(tag);
    // Through lower case, so that both spellings of a letter such as the capital sharp s agree.
    return Normalizer2.getNFCInstance()
        .normalize(UCharacter.toUpperCase(locale, UCharacter.toLowerCase(locale, text)));
  }

  /** Returns whether a guess, with or without its gaps and punctuation, spells the answer. */
  public boolean matches(String guess, String answer) {
    String wanted = Answer.withoutGaps(answer);
    return wanted.isEmpty()
        ? guess.strip().equals(answer)
        : same(upper(Answer.withoutGaps(guess)), wanted);
  }

  private boolean same(String guess, String answer) {
    // The dot that lower case adds to a Turkish capital I is case, not an accent.
    return collator == null
        ? guess.replace('İ', 'I').equals(answer.replace('İ', 'I'))
        : collator.equals(guess, answer);
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Language language && Objects.equals(tag, language.tag);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(tag);
  }
}
