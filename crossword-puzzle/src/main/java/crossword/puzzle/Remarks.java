package crossword.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers what reading a file finds, so that the author hears of every fault at once. */
public final class Remarks {
  private final List<Remark> faults = new ArrayList<>();
  private final List<Remark> warnings = new ArrayList<>();

  public void fault(int line, String message) {
    faults.add(new Remark(line, message));
  }

  public void warn(int line, String message) {
    warnings.add(new Remark(line, message));
  }

  public List<Remark> warnings() {
    return warnings.stream().sorted(Comparator.comparingInt(Remark::line)).toList();
  }

  public void stopAtFaults() throws BadPuzzleException {
    if (!faults.isEmpty()) {
      throw new BadPuzzleException(faults, List.of());
    }
  }

  /** Quotes a file's own text in a message, cut short if it is long. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= 60;
    return "\"" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, 57)) + "...") + "\"";
  }
}
