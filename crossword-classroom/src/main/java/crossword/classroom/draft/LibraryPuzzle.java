package crossword.classroom.draft;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle of the host's library. It is stored as JSON, so the names of its components are part
 * of the data format.
 *
 * @param name the puzzle's title; empty until it has been named, or has given a board
 * @param words how many were on its last good board; 0 if it has only ever had faults, and null
 *     until its first layout ends
 * @param renumbered whether its numbers are put into reading order
 * @param board null until it has given one, and after a new layout has been asked for
 */
public record LibraryPuzzle(
    long id,
    String name,
    @Nullable Integer words,
    boolean renumbered,
    PuzzleDraft draft,
    @Nullable KeptBoard board) {
  static final LibraryPuzzle NONE = new LibraryPuzzle(0, "", null, false, PuzzleDraft.NONE, null);

  LibraryPuzzle with(PuzzleDraft changed) {
    if (changed.equals(draft)) {
      return this;
    }
    boolean sameLayout =
        changed.seed() == draft.seed()
            && changed.effort() == draft.effort()
            && changed.list().apart() == draft.list().apart();
    return new LibraryPuzzle(
        id,
        name,
        words,
        renumbered,
        changed,
        board != null && sameLayout ? new KeptBoard(board.json(), board.warnings(), true) : null);
  }

  LibraryPuzzle withBoard(KeptBoard made) {
    return new LibraryPuzzle(id, name, words, renumbered, draft, made);
  }

  LibraryPuzzle withName(String changed) {
    return new LibraryPuzzle(id, changed, words, renumbered, draft, board);
  }

  LibraryPuzzle withWords(int count) {
    return new LibraryPuzzle(id, name, count, renumbered, draft, board);
  }

  LibraryPuzzle withRenumbered(boolean wanted) {
    return new LibraryPuzzle(id, name, words, wanted, draft, board);
  }

  /**
   * Returns whether this is an earlier try at the same file, which gave no board and has had no
   * edits.
   */
  boolean isFailedTryAt(LibraryPuzzle next) {
    return Objects.equals(words, 0)
        && next.words == null
        && id != next.id
        && draft.name().equals(next.draft.name())
        && draft.list().edits().isEmpty();
  }

  public String shownName() {
    return name.isEmpty() ? draft.name() : name;
  }
}
