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

/** How a puzzle's words are cut into squares, and its guesses marked. Case never matters. */
public final class Language {
  /** No language in particular. */
  public static final Language NONE = new Language(Locale.ROOT, null);

  private final Locale locale;
  private final @Nullable Accents accents;
  private final Spelling spelling;

  private Language(Locale locale, @Nullable Accents accents) {
    this.locale = locale;
    this.accents = accents;
    spelling = new Spelling(locale, accents);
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
    return new Language(locale, null);
  }

  /**
   * With null, a language forgives the accents that are no letters of its own. No language forgives
   * none.
   */
  public Language with(@Nullable Accents choice) {
    return choice == accents ? this : new Language(locale, choice);
  }

  public @Nullable String tag() {
    return locale.getLanguage().isEmpty() ? null : locale.toLanguageTag();
  }

  public @Nullable Accents accents() {
    return accents;
  }

  /** Returns the text in upper case, one grapheme to a square. */
  public List<String> squares(String text) {
    String upper = upper(text);
    if (Spelling.isAscii(upper)) {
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
    // Greek's own capitals drop their accents, and then none could be required.
    Locale rules =
        accents == Accents.REQUIRED && locale.getLanguage().equals("el") ? Locale.ROOT : locale;
    if (rules.getLanguage().isEmpty() && Spelling.isAscii(text)) {
      return text.toUpperCase(Locale.ROOT);
    }
    // Through lower case, so that both spellings of a letter such as the capital sharp s agree.
    return Normalizer2.getNFCInstance()
        .normalize(UCharacter.toUpperCase(rules, UCharacter.toLowerCase(rules, text)));
  }

  /** Returns whether a guess spells the answer, in any of its accepted forms. */
  public boolean accepts(String guess, Answer answer) {
    if (matches(guess, answer.text())) {
      return true;
    }
    for (String other : answer.alsoRight()) {
      if (matches(guess, upper(other))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a guess, with or without its gaps and punctuation, spells a word in capitals.
   */
  public boolean matches(String guess, String answer) {
    String wanted = Answer.withoutGaps(answer);
    return wanted.isEmpty()
        ? guess.strip().equals(answer)
        : spelling.same(upper(Answer.withoutGaps(guess)), wanted, guess);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Language language
        && locale.equals(language.locale)
        && accents == language.accents;
  }

  @Override
  public int hashCode() {
    return Objects.hash(locale, accents);
  }
}
