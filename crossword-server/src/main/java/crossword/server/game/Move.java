package crossword.server.game;

import crossword.puzzle.Label;

/** What a player may do with a turn. */
public sealed interface Move {
  Label label();

  record Guess(Label label, String text) implements Move {}

  record Hint(Label label) implements Move {}
}
