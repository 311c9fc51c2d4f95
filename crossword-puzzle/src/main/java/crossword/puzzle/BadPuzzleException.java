package crossword.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A file that gives no puzzle, with its first faults and a count of the others. */
public final class BadPuzzleException extends Exception {
  private static final long serialVersionUID = 1;
  private static final int LISTED = 20;

  private final transient List<Remark> faults;
  private final transient List<Clue> unplaced;

  public BadPuzzleException(int line, String message) {
    this(List.of(new Remark(line, message)), List.of(), List.of());
  }

  /** {@code offers} settle several faults at once, and are listed after them. */
  public BadPuzzleException(List<Remark> faults, List<Remark> offers, List<Clue> unplaced) {
    super(faults.get(0).message());
    List<Remark> listed =
        new ArrayList<>(
            faults.stream().sorted(Comparator.comparingInt(Remark::line)).limit(LISTED).toList());
    int more = faults.size() - listed.size();
    if (more > 0) {
      listed.add(
          new Remark(
              0, more == 1 ? "There is 1 more fault." : "There are " + more + " more faults."));
    }
    listed.addAll(offers);
    this.faults = List.copyOf(listed);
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
