package crossword.puzzle;

import java.util.Comparator;
import java.util.List;

/** A file that gives no puzzle, with every fault that was found in it. */
public final class BadPuzzleException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Remark> faults;
  private final transient List<Clue> unplaced;

  public BadPuzzleException(int line, String message) {
    this(List.of(new Remark(line, message)), List.of());
  }

  public BadPuzzleException(List<Remark> faults, List<Clue> unplaced) {
    super(faults.get(0).message());
    this.faults = faults.stream().sorted(Comparator.comparingInt(Remark::line)).toList();
    this.unplaced = List.copyOf(unplaced);
  }

  public List<Remark> faults() {
    return faults;
  }

  /** Returns the clues that found no place, if that is all that is wrong. */
  public List<Clue> unplaced() {
    return unplaced;
  }
}
