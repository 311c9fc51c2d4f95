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
   * Returns why it failed, starting with file and line, or why it was skipped; empty if it passed.
   */
  public String detail() {
    return outcome.detail();
  }

  /**
   * Returns how many times the script was run: once whole, and once for each cut that was tried.
   */
  public int runs() {
    return outcome.runs();
  }

  @Override
  public String toString() {
    return passed() ? outcome.file() + " passed" : detail();
  }
}
