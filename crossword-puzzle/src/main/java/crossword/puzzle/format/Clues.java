package crossword.puzzle.format;

import crossword.puzzle.Answer;
import crossword.puzzle.Clue;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Remarks;
import crossword.runtime.text.SafeText;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The checks that every answer and question of a table must pass. */
final class Clues {
  /** Longer text is not even cut into squares. */
  private static final int LONGEST_TEXT = 2_000;

  private Clues() {}

  static Optional<Clue> of(
      int line,
      @Nullable Label label,
      String written,
      String question,
      Language language,
      RowDoubts doubts) {
    String quoted = Remarks.quote(written);
    if (written.length() > LONGEST_TEXT) {
      doubts.refuse(
          line,
          quoted
              + " is far too long. An answer may have "
              + Answer.MAX_SQUARES
              + " squares at most.");
      return Optional.empty();
    }
    Answer answer = Answer.of(written, language);
    if (answer.length() == 0) {
      doubts.refuse(
          line,
          written.isEmpty() ? "The answer is empty." : "The answer " + quoted + " has no letters.");
    } else if (answer.length() > Answer.MAX_SQUARES) {
      doubts.refuse(
          line,
          quoted
              + " has "
              + answer.length()
              + " squares. An answer may have "
              + Answer.MAX_SQUARES
              + " at most.");
    } else if (!SafeText.of(answer.text()).equals(answer.text()) || written.contains("\uFFFD")) {
      doubts.refuse(line, quoted + " has a character that nobody can type.");
    } else if (question.isEmpty()) {
      doubts.refuse(line, "The question for " + quoted + " is empty.");
    } else {
      if (Answer.hasPunctuation(written)) {
        doubts
            .remarks()
            .warnOfEntry(
                line,
                "The punctuation in "
                    + quoted
                    + " takes no square: the grid has "
                    + answer.text()
                    + ".");
      }
      return Optional.of(new Clue(line, label, written, answer, question));
    }
    return Optional.empty();
  }
}
