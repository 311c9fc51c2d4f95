package crossword.puzzle;

import org.jspecify.annotations.Nullable;

/**
 * An answer and its question as a file gives them, before they have a place on a board.
 *
 * @param written the answer as the file spells it, for messages
 * @param label its number and direction, which a bare word list does not give
 */
public record Clue(
    int line, @Nullable Label label, String written, Answer answer, String question) {
  /** Names the clue in a message. */
  @Override
  public String toString() {
    return (label == null ? "" : label + " ") + "\"" + written + "\"";
  }
}
