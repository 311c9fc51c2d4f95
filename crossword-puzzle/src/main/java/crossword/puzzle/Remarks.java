package crossword.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what reading a file finds, so that the author hears of every fault at once. */
public final class Remarks {
  private static final int FORGIVEN_FAULTS_LISTED = 5;

  private final Advice advice;
  private final WordTable table = new WordTable();
  private final List<Remark> faults = new ArrayList<>();
  private final List<Remark> warnings = new ArrayList<>();
  private final List<Remark> entryWarnings = new ArrayList<>();

  public Remarks(Advice advice) {
    this.advice = advice;
  }

  public Advice advice() {
    return advice;
  }

  public WordTable table() {
    return table;
  }

  public List<Remark> faults() {
    return List.copyOf(faults);
  }

  public void fault(int line, String message) {
    faults.add(new Remark(line, message));
  }

  public void warn(int line, String message) {
    warnings.add(new Remark(line, message));
  }

  /** Gives a warning that matters only if the answer on this line is played. */
  public void warnOfEntry(int line, String message) {
    entryWarnings.add(new Remark(line, message));
  }

  /** Forgets the warnings about the answers on all other lines. */
  public void keepEntriesOn(Set<Integer> lines) {
    entryWarnings.removeIf(warning -> !lines.contains(warning.line()));
  }

  /** Makes warnings of the faults so far, if there are no more than {@code most}. */
  public void forgiveFaults(int most) {
    if (faults.size() > most) {
      return;
    }
    faults.stream()
        .limit(FORGIVEN_FAULTS_LISTED)
        .forEach(fault -> warn(fault.line(), "Left out this row. " + fault.message()));
    if (faults.size() > FORGIVEN_FAULTS_LISTED) {
      warn(
          faults.get(FORGIVEN_FAULTS_LISTED).line(),
          "Left out the rows with faults from here on: "
              + (faults.size() - FORGIVEN_FAULTS_LISTED)
              + " more.");
    }
    faults.clear();
  }

  public List<Remark> warnings() {
    return Stream.concat(warnings.stream(), entryWarnings.stream())
        .sorted(Comparator.comparingInt(Remark::line))
        .toList();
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
