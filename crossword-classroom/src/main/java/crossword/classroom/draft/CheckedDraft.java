package crossword.classroom.draft;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.CrossReferences;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.server.store.StoredBoard;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle of the library, and what came of reading it and laying it out.
 *
 * @param puzzle null if there is no file, or it has faults
 * @param unplaced the answers that found no place, if that is its only fault
 * @param report the board with its answers, or the faults; null if there is no file
 */
public record CheckedDraft(
    LibraryPuzzle kept,
    @Nullable Puzzle puzzle,
    List<Clue> unplaced,
    @Nullable JsonNode report,
    DraftTable table) {
  static CheckedDraft unchecked(LibraryPuzzle kept) {
    return new CheckedDraft(kept, null, List.of(), null, DraftTable.EMPTY);
  }

  /** This can take seconds. A puzzle with no name gets one here. */
  static CheckedDraft of(
      LibraryPuzzle kept, UnaryOperator<String> freeName, DoubleConsumer progress) {
    PuzzleDraft draft = kept.draft();
    if (draft.name().isEmpty()) {
      return unchecked(kept);
    }
    Remarks remarks = new Remarks(PuzzleDraft.CONTROLS);
    try {
      LoadedPuzzle loaded = load(kept, remarks, progress);
      Puzzle board =
          kept.renumbered()
              ? CrossReferences.followed(loaded.puzzle(), loaded.puzzle().renumbered())
              : loaded.puzzle();
      String name =
          kept.name().isEmpty()
              ? freeName.apply(requireNonNullElse(board.heading().title(), draft.defaultTitle()))
              : kept.name();
      Puzzle puzzle = board.withTitle(name);
      return new CheckedDraft(
          kept.withName(name)
              .withWords(puzzle.entries().size())
              .withBoard(
                  kept.board() != null && !kept.board().edited()
                      ? kept.board()
                      : new KeptBoard(
                          StoredBoard.write(loaded.puzzle()), remarks.boardWarnings(), false)),
          puzzle,
          List.of(),
          CheckReport.ok(draft.name(), new LoadedPuzzle(puzzle, loaded.warnings())),
          DraftTable.of(remarks, List.of(), draft.list()));
    } catch (BadPuzzleException bad) {
      return new CheckedDraft(
          kept.withWords(requireNonNullElse(kept.words(), 0)),
          null,
          bad.unplaced(),
          CheckReport.failed(draft.name(), bad.faults()),
          DraftTable.of(remarks, bad.faults(), draft.list()));
    }
  }

  /**
   * The file is always read, for its rows. Until the host edits them, the board that was kept
   * holds.
   */
  private static LoadedPuzzle load(LibraryPuzzle kept, Remarks remarks, DoubleConsumer progress)
      throws BadPuzzleException {
    KeptBoard board = kept.board();
    if (board == null || board.edited()) {
      return kept.draft().load(board == null ? null : board.loaded(), remarks, progress);
    }
    LoadedPuzzle earlier = board.loaded();
    try {
      return new LoadedPuzzle(
          earlier.puzzle(), kept.draft().load(earlier, remarks, progress).warnings());
    } catch (BadPuzzleException readOtherwiseNow) {
      return earlier;
    }
  }

  public PuzzleDraft draft() {
    return kept.draft();
  }
}
