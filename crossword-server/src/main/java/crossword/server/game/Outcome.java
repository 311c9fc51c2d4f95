package crossword.server.game;

import crossword.protocol.ErrorCode;

/** What a move leads to: the next game, or a refusal that changes nothing. */
public sealed interface Outcome {
  record Played(Game next, Verdict verdict) implements Outcome {}

  record Refused(ErrorCode code, String message) implements Outcome {}
}
