package crossword.script;

import crossword.script.report.Outcome;

/** How one script ended. */
public final class ConversationResult {
  private final Outcome outcome;

  ConversationResult(Outcome outcome) {
    this.outcome = outcome;
  }

  Outcome outcome() {
    return outcome;
  }

  /** Returns false if the script failed, and also if it was skipped. */
  public boolean passed() {
    return outcome.status() == Outcome.Status.PASSED;
  }

  /** Returns whether the script needs what cannot be had here, such as a long wait on a socket. */
  public boolean skipped() {
    return outcome.status() == Outcome.Status.SKIPPED;
  }

  /**
   * Returns why it failed, starting with file and line, or why it was skipped. For a pass it is
   * empty, unless the input was too long to cut at every byte: then it says how much was tried.
   */
  public String detail() {
    return outcome.detail();
  }

  /**
   * Returns how many times the script was run: once whole, and once for each cut that was tried.
   */
  public int runs() {
    return outcome.tried().runs();
  }

  /** Says how many runs there were and, after a pass, how many splits of each kind. */
  public String tried() {
    return outcome.tried().toString();
  }

  @Override
  public String toString() {
    return passed() ? outcome.file() + " passed (" + tried() + ")" : detail();
  }
}
