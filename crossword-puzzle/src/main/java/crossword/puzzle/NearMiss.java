package crossword.puzzle;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a wrong guess came close. */
public enum NearMiss {
  /** Only its accents are wrong. */
  ACCENT,

  /** One letter is wrong, missing or too many. */
  ONE_LETTER,

  /** It is further off, and has the wrong number of letters. */
  LENGTH;

  /** Letters of their own, which only look like accented ones: Й and its kin, and voiced kana. */
  private static final Pattern LOOKALIKE = Pattern.compile("[ЙЇЎЃЌ]|.[\u3099\u309A]");

  public static Optional<NearMiss> of(String guess, Answer answer, Language language) {

    List<String> typed = bareLetters(guess, language);
    List<List<String>> right =
        Stream.concat(Stream.of(answer.text()), answer.alsoRight().stream())
            .map(form -> bareLetters(form, language))
            .toList();
    if (language.with(Accents.FORGIVEN).accepts(guess, answer)
        && right.stream().map(NearMiss::lookalikes).anyMatch(lookalikes(typed)::equals)) {
      return Optional.of(ACCENT);
    }
    // Any guess is one letter from a word of one letter.
    if (right.stream().anyMatch(form -> form.size() > 1 && oneApart(typed, form))) {
      return Optional.of(ONE_LETTER);
    }
    return typed.size() != right.get(0).size() ? Optional.of(LENGTH) : Optional.empty();
  }

  private static List<Integer> lookalikes(List<String> letters) {
    return IntStream.range(0, letters.size())
        .filter(i -> LOOKALIKE.matcher(letters.get(i)).matches())
        .boxed()
        .toList();
  }

  private static List<String> bareLetters(String word, Language language) {
    return language.squares(Spelling.withoutPoints(Answer.withoutGaps(word))).stream()
        .map(
            letter ->
                LOOKALIKE.matcher(letter).matches()
                    ? letter
                    : Normalizer.normalize(letter, Normalizer.Form.NFD)
                        .replaceAll("[\u0300-\u036F]", ""))
        .toList();
  }

  /** After their common start and their common end, neither has more than one letter left. */
  private static boolean oneApart(List<String> one, List<String> other) {
    int shorter = Math.min(one.size(), other.size());
    int same = 0;
    while (same < shorter && one.get(same).equals(other.get(same))) {
      same++;
    }
    for (int back = 1;
        same < shorter && one.get(one.size() - back).equals(other.get(other.size() - back));
        back++) {
      same++;
    }
    return Math.max(one.size(), other.size()) - same == 1;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
