package crossword.server.game;

import java.util.Locale;

/** Why a turn ended with no move. */
public enum PassReason {
  TIMEOUT,
  LEFT,
  SKIPPED;

  /** Returns the reason as a PASS frame spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
