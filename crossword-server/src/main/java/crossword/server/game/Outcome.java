package crossword.server.game;

import crossword.protocol.ErrorCode;

/** What a move leads to: the next game, or a refusal that costs nothing. */
public sealed interface Outcome {
  /** {@code finished} is true if the move solved or closed its entry. */
  record Played(Game next, boolean finished) implements Outcome {}

  record Refused(ErrorCode code, String message) implements Outcome {}
}
