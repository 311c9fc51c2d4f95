package crossword.server.library;

import crossword.server.puzzle.Puzzle;
import crossword.server.puzzle.Remark;
import java.util.List;

/** A playable puzzle, and what its author should know of how it was read. */
public record Loaded(Puzzle puzzle, List<Remark> warnings) {}
