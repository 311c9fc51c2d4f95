package crossword.puzzle.library;

import crossword.puzzle.Puzzle;
import crossword.puzzle.Remark;
import java.util.List;

/** A playable puzzle, and what its author should know of how it was read. */
public record LoadedPuzzle(Puzzle puzzle, List<Remark> warnings) {}
