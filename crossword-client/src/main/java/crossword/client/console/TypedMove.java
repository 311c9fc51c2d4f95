package crossword.client.console;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An entry as people name it, and perhaps their guess: {@code 3a}, {@code 3 down}, {@code across
 * 3}, {@code 3a camel}.
 *
 * @param guess empty if only the entry was named
 */
public record TypedMove(ServerFrame.Board.Clue clue, String guess) {
  private static final String NUMBER = "0*(?<number>\\d{1,9})";
  private static final String DIRECTION = "(?<direction>a|across|d|down)";
  private static final String GUESS = "(?:[\\s:,]+(?<guess>.*)|(?<hint>\\?))?";
  private static final List<Pattern> FORMS =
      Stream.of(NUMBER + "[\\s-]*" + DIRECTION + GUESS, DIRECTION + "\\s*" + NUMBER + GUESS)
          .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
          .toList();

  /** Returns nothing unless the text starts by naming one of these entries. */
  public static Optional<TypedMove> parse(String typed, List<ServerFrame.Board.Clue> clues) {
    for (Pattern form : FORMS) {
      Matcher parts = form.matcher(typed.strip());
      if (parts.matches()) {
        String guess =
            parts.group("hint") != null ? "?" : requireNonNullElse(parts.group("guess"), "");
        return clues.stream()
            .filter(clue -> clue.number() == Integer.parseInt(parts.group("number")))
            .filter(clue -> names(parts.group("direction"), clue.direction()))
            .findFirst()
            .map(clue -> new TypedMove(clue, guess));
      }
    }
    return Optional.empty();
  }

  /** Returns whether the text is a direction's word, or its first letter. */
  static boolean names(String typed, Direction direction) {
    String word = direction.toString();
    return typed.equalsIgnoreCase(word) || typed.equalsIgnoreCase(word.substring(0, 1));
  }
}
