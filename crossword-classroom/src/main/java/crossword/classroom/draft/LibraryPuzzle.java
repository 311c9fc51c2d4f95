package crossword.classroom.draft;

import org.jspecify.annotations.Nullable;

/**
 * One puzzle of the host's library. It is stored as JSON, so the names of its components are part
 * of the data format.
 *
 * @param name the puzzle's title; empty until it has been named, or has given a board
 * @param words how many were on its last good board; 0 if it has only ever had faults, and null
 *     until its first layout ends
 * @param renumbered whether its numbers are put into reading order
 */
public record LibraryPuzzle(
    long id, String name, @Nullable Integer words, boolean renumbered, PuzzleDraft draft) {
  static final LibraryPuzzle NONE = new LibraryPuzzle(0, "", null, false, PuzzleDraft.NONE);

  LibraryPuzzle with(PuzzleDraft changed) {
    return new LibraryPuzzle(id, name, words, renumbered, changed);
  }

  LibraryPuzzle withName(String changed) {
    return new LibraryPuzzle(id, changed, words, renumbered, draft);
  }

  LibraryPuzzle withWords(int count) {
    return new LibraryPuzzle(id, name, count, renumbered, draft);
  }

  LibraryPuzzle withRenumbered(boolean wanted) {
    return new LibraryPuzzle(id, name, words, wanted, draft);
  }

  public String shownName() {
    return name.isEmpty() ? draft.name() : name;
  }
}
