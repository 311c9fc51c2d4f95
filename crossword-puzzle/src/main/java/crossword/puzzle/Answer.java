package crossword.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer cut into squares.
 *
 * @param pattern the lengths of a phrase's parts: {@code 3,4} for New York, {@code 1-5} for T-shirt
 * @param alsoRight other guesses that count as right, such as a synonym
 */
public record Answer(List<String> squares, @Nullable String pattern, List<String> alsoRight) {
  public static final int MAX_SQUARES = 64;
  private static final String PUNCTUATION =
      "'’‘.,:;()!?¡¿\"“”„«»…！？。，、：；（）「」،؛؟।\u200B\u00AD\uFEFF";

  public Answer(List<String> squares, @Nullable String pattern) {
    this(squares, pattern, List.of());
  }

  /** Cuts an answer as a person writes it. Spaces, hyphens and punctuation take no square. */
  public static Answer of(String text, Language language) {
    List<String> squares = new ArrayList<>();
    StringBuilder pattern = new StringBuilder();
    String joint = "";
    int parts = 0;
    for (String piece : text.split("(?U)(?<=[\\s\\p{Pd}])", -1)) {
      List<String> part = language.squares(withoutGaps(piece));
      if (!part.isEmpty()) {
        pattern.append(joint).append(part.size());
        squares.addAll(part);
        parts++;
        joint = isHyphen(piece.charAt(piece.length() - 1)) ? "-" : ",";
      }
    }
    return new Answer(List.copyOf(squares), parts > 1 ? pattern.toString() : null);
  }

  /** Returns whether a pattern such as {@code 3,4} has several parts that add up to this length. */
  public static boolean fits(String pattern, int length) {
    return pattern.matches("\\d{1,2}([,-]\\d{1,2}){1,63}")
        && Arrays.stream(pattern.split("[,-]")).mapToInt(Integer::parseInt).sum() == length;
  }

  public static boolean hasSpace(String text) {
    return text.chars().anyMatch(Answer::isSpace);
  }

  public static boolean hasPunctuation(String text) {
    return text.chars().anyMatch(c -> PUNCTUATION.indexOf(c) >= 0);
  }

  static String withoutGaps(String text) {
    StringBuilder letters = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isLetter(c) || !(isSpace(c) || isHyphen(c) || PUNCTUATION.indexOf(c) >= 0)) {
        letters.append(c);
      }
    }
    return letters.toString();
  }

  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static boolean isHyphen(int c) {
    return Character.getType(c) == Character.DASH_PUNCTUATION;
  }

  public int length() {
    return squares.size();
  }

  /** Counts the letters to type. They outnumber the squares if a square holds several. */
  public int letterCount() {
    int count = 0;
    for (String square : squares) {
      count +=
          square.length() == 1 ? 1 : Math.max(1, Language.NONE.squares(withoutGaps(square)).size());
    }
    return count;
  }

  public String text() {
    return String.join("", squares);
  }

  /** Returns the answer with the spaces and hyphens of its pattern. */
  public String withBreaks() {
    if (pattern == null || !fits(pattern, length())) {
      return text();
    }
    StringBuilder text = new StringBuilder();
    int start = 0;
    for (String part : pattern.split("(?<=[,-])", -1)) {
      int end = start + Integer.parseInt(part.replaceAll("[,-]", ""));
      text.append(String.join("", squares.subList(start, end)))
          .append(part.endsWith(",") ? " " : part.endsWith("-") ? "-" : "");
      start = end;
    }
    return text.toString();
  }
}
