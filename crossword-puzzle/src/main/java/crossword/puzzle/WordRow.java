package crossword.puzzle;

/**
 * An answer and its question as they are written on one line of a list, right or wrong. The host's
 * edits are stored as these, so the names are part of the data format.
 */
public record WordRow(int line, String answer, String question) {
  public WordRow swapped() {
    return new WordRow(line, question, answer);
  }

  /** An edit that empties a row takes it out. */
  public boolean blank() {
    return answer.isBlank() && question.isBlank();
  }
}
