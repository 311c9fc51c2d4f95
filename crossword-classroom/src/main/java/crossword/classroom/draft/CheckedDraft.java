package crossword.classroom.draft;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Puzzle;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A draft, and what came of reading it and laying it out.
 *
 * @param puzzle null if there is no file, or it has faults
 * @param unplaced the answers that found no place, if that is its only fault
 * @param report the board with its answers, or the faults; null if there is no file
 */
public record CheckedDraft(
    PuzzleDraft draft, @Nullable Puzzle puzzle, List<Clue> unplaced, @Nullable JsonNode report) {
  static CheckedDraft unchecked(PuzzleDraft draft) {
    return new CheckedDraft(draft, null, List.of(), null);
  }

  /** This can take seconds. */
  static CheckedDraft of(PuzzleDraft draft, DoubleConsumer progress) {
    if (draft.name().isEmpty()) {
      return unchecked(draft);
    }
    try {
      LoadedPuzzle loaded = draft.load(progress);
      return new CheckedDraft(
          draft, loaded.puzzle(), List.of(), CheckReport.ok(draft.name(), loaded));
    } catch (BadPuzzleException bad) {
      return new CheckedDraft(
          draft, null, bad.unplaced(), CheckReport.failed(draft.name(), bad.faults()));
    }
  }
}
