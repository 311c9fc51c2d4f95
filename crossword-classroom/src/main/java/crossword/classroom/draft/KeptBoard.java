package crossword.classroom.draft;

import crossword.puzzle.Remark;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.server.store.StoredBoard;
import java.util.List;

/**
 * The last good board of a puzzle in the library, so that what has been printed stays true whatever
 * a later release would make of its file. It is stored as JSON, so these names are part of the data
 * format.
 *
 * @param json as {@link StoredBoard} writes it
 * @param warnings those about where its answers stand
 * @param edited whether the host has changed the puzzle since
 */
public record KeptBoard(String json, List<Remark> warnings, boolean edited) {

  LoadedPuzzle loaded() {
    return new LoadedPuzzle(StoredBoard.read(json), warnings);
  }
}
