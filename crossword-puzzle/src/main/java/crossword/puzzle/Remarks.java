package crossword.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what reading a file finds, so that the author hears of every fault at once. */
public final class Remarks {
  private static final int FORGIVEN_FAULTS_LISTED = 5;
  private static final int LINES_LISTED = 40;

  private final Advice advice;
  private final WordTable table = new WordTable();
  private final List<Remark> faults = new ArrayList<>();
  private final List<Remark> warnings = new ArrayList<>();
  private final List<Remark> entryWarnings = new ArrayList<>();
  private final List<Remark> boardWarnings = new ArrayList<>();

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

  /** Notes a fault that one of these readings would settle, and goes on. */
  public void ask(int line, String question, List<Reading> readings) {
    faults.add(question(line, question, readings));
  }

  /** Returns a question that the later steps depend on, for the caller to throw. */
  public BadPuzzleException stopToAsk(int line, String question, List<Reading> readings) {
    return new BadPuzzleException(
        List.of(question(line, question, readings)), List.of(), List.of());
  }

  private Remark question(int line, String question, List<Reading> readings) {
    StringBuilder message = new StringBuilder(question);
    if (advice.namesFlags()) {
      readings.forEach(
          each ->
              message.append(
                  " Use --"
                      + each.setting()
                      + " "
                      + (each.value().matches("\\w[\\w,-]*+")
                          ? each.value()
                          : "'" + each.value() + "'")
                      + " to "
                      + each.shown()
                      + "."));
    }
    return new Remark(line, message.toString(), readings);
  }

  /** Tells of something that leaves every word right. */
  public void warn(int line, String message) {
    warnings.add(new Remark(line, message));
  }

  /** Gives a warning that matters only if the answer on this line is played. */
  public void warnOfEntry(int line, String message) {
    entryWarnings.add(new Remark(line, message));
  }

  /** Gives a warning about where an answer stands, which is kept with its board. */
  public void warnOfBoard(int line, String message) {
    boardWarnings.add(new Remark(line, message));
  }

  public List<Remark> boardWarnings() {
    return List.copyOf(boardWarnings);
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
    return Stream.of(warnings, entryWarnings, boardWarnings)
        .flatMap(List::stream)
        .sorted(Comparator.comparingInt(Remark::line))
        .toList();
  }

  public void stopAtFaults() throws BadPuzzleException {
    if (!faults.isEmpty()) {
      throw new BadPuzzleException(faults, forSeveralRows(), List.of());
    }
  }

  /** Offers to settle at once the rows that have the same readings. */
  private List<Remark> forSeveralRows() {
    Map<List<Setting>, Set<String>> alike = new LinkedHashMap<>();
    for (Remark fault : faults) {
      List<Reading> ofRow =
          fault.readings().stream().filter(each -> each.setting().takesLines()).toList();
      if (!ofRow.isEmpty()) {
        alike
            .computeIfAbsent(
                ofRow.stream().map(Reading::setting).toList(), settings -> new LinkedHashSet<>())
            .add(ofRow.get(0).value());
      }
    }
    alike.values().removeIf(lines -> lines.size() < 2);
    List<Remark> offers = new ArrayList<>();
    alike.forEach(
        (settings, lines) -> {
          String value = lines.size() > LINES_LISTED ? "all" : String.join(",", lines);
          offers.add(
              question(
                  0,
                  lines.size() + " of these rows can be settled at once.",
                  settings.stream().map(each -> new Reading(each, value, forAll(each))).toList()));
        });
    return offers;
  }

  private static String forAll(Setting setting) {
    return switch (setting) {
      case WHOLE -> "put each of those answers on the grid whole";
      case EITHER -> "put the first part of each on the grid, and accept any part";
      case KEEP -> "keep them all";
      default -> "leave them all out";
    };
  }

  /** Quotes a file's own text in a message, cut short if it is long. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= 60;
    return "\"" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, 57)) + "...") + "\"";
  }
}
