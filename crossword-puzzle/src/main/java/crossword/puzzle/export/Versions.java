package crossword.puzzle.export;

import crossword.protocol.Direction;
import crossword.puzzle.Advice;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.CrossReferences;
import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.layout.Draw;
import crossword.puzzle.layout.Layout;
import java.util.ArrayList;
import java.util.List;

/** Different boards of the same words, so that neighbours cannot copy. */
final class Versions {
  /** A short list has few boards. After this many seeds, one is repeated. */
  private static final int TRIES = 5;

  private Versions() {}

  /** The first version is the puzzle itself. */
  static List<Puzzle> of(Puzzle puzzle, int count) throws BadPuzzleException {
    List<Puzzle> versions = new ArrayList<>(List.of(puzzle));
    long seed = 1;
    while (versions.size() < count) {
      Puzzle next = layOut(puzzle, ++seed);
      for (int tried = 1; tried < TRIES && isAmong(next, versions); tried++) {
        next = isAmong(flipped(next), versions) ? layOut(puzzle, ++seed) : flipped(next);
      }
      versions.add(CrossReferences.followed(puzzle, next));
    }
    return versions;
  }

  private static boolean isAmong(Puzzle board, List<Puzzle> others) {
    return others.stream()
        .anyMatch(other -> other.cells(square -> true).equals(board.cells(square -> true)));
  }

  /** Makes the rows columns, so that each word runs the other way. */
  private static Puzzle flipped(Puzzle board) {
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : board.entries()) {
      Direction other =
          entry.label().direction() == Direction.ACROSS ? Direction.DOWN : Direction.ACROSS;
      entries.add(
          new Entry(
              new Label(entry.label().number(), other),
              /* row= */ entry.column(),
              /* column= */ entry.row(),
              entry.answer(),
              entry.question()));
    }
    return new Puzzle(
            board.heading(),
            board.language(),
            /* width= */ board.height(),
            /* height= */ board.width(),
            entries)
        .renumbered();
  }

  private static Puzzle layOut(Puzzle puzzle, long seed) throws BadPuzzleException {
    List<Clue> clues = new ArrayList<>();
    for (Entry entry : puzzle.entries()) {
      clues.add(
          new Clue(
              clues.size() + 1, null, entry.answer().text(), entry.answer(), entry.question()));
    }
    return new Layout(Draw.all(clues), seed, 1, share -> {})
        .toPuzzle(
            puzzle.heading(), puzzle.language(), /* apart= */ true, new Remarks(Advice.FLAGS));
  }
}
