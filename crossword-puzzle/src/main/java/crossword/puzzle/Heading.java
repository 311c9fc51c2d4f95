package crossword.puzzle;

import org.jspecify.annotations.Nullable;

/** What a puzzle says about itself. */
public record Heading(@Nullable String title, @Nullable String credit, @Nullable String note) {
  public static final Heading NONE = new Heading(null, null, null);

  /** Returns a heading without the parts that are blank. */
  public static Heading of(String title, String credit, String note) {
    return new Heading(orNull(title), orNull(credit), orNull(note));
  }

  private static @Nullable String orNull(String text) {
    return text.isBlank() ? null : text.strip();
  }
}
