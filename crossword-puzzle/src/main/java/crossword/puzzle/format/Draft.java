package crossword.puzzle.format;

import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Puzzle;
import java.util.List;

/** What a file holds. */
public sealed interface Draft {
  /** Answers and questions that still need a board. */
  record Words(Heading heading, List<Clue> clues) implements Draft {}

  /** A grid as its author made it. */
  record Grid(Puzzle puzzle) implements Draft {}
}
