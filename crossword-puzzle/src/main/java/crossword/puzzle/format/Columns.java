package crossword.puzzle.format;

import crossword.puzzle.Remarks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a table's answers and questions stand. The first column is 0 here, and 1 for people. */
public record Columns(int answer, int question) {
  private static final Pattern PAIR =
      Pattern.compile("(?i)\\s*([1-9]\\d?|[A-Z])(?:\\s*[,;]\\s*|\\s+)([1-9]\\d?|[A-Z])\\s*");

  /** Reads {@code 2,3}, or a spreadsheet's {@code B,C}. Returns null for no text. */
  public static @Nullable Columns parse(@Nullable String text) {
    if (text == null || text.isBlank()) {
      return null;
    }
    Matcher pair = PAIR.matcher(text);
    if (!pair.matches() || index(pair.group(1)) == index(pair.group(2))) {
      throw new IllegalArgumentException(
          Remarks.quote(text)
              + " does not name two columns. Count from 1, and give the answers' column first, as in 2,3.");
    }
    return new Columns(index(pair.group(1)), index(pair.group(2)));
  }

  private static int index(String name) {
    return Character.isDigit(name.charAt(0))
        ? Integer.parseInt(name) - 1
        : Character.toUpperCase(name.charAt(0)) - 'A';
  }

  Columns moved(int step) {
    return new Columns(answer + step, question + step);
  }

  Columns swapped() {
    return new Columns(question, answer);
  }

  @Override
  public String toString() {
    return (answer + 1) + "," + (question + 1);
  }
}
