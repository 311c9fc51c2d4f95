package crossword.server.game;

/** What a move did to its entry. */
public enum Verdict {
  /** The guess solved the entry. */
  CORRECT,
  WRONG,
  /** The hint showed one more square. */
  HINT,
  /** The hint showed the whole entry, so nobody gets its point. */
  CLOSING_HINT;

  /** Returns whether the entry takes no more moves. */
  public boolean finishesEntry() {
    return this == CORRECT || this == CLOSING_HINT;
  }
}
