package crossword.puzzle;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Whether a guess needs its accents. */
public enum Accents {
  REQUIRED,
  FORGIVEN;

  /** Returns null for no word, which leaves the choice to the language. */
  public static @Nullable Accents parse(@Nullable String word) {
    if (word == null || word.isBlank()) {
      return null;
    }
    return Arrays.stream(values())
        .filter(accents -> accents.toString().equalsIgnoreCase(word.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Accents are \"required\" or \"forgiven\", not \"" + word + "\"."));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
