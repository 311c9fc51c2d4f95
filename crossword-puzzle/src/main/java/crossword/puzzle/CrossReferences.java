package crossword.puzzle;

import crossword.protocol.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Keeps a question such as "See 5 across" true when the entries get other numbers. */
public final class CrossReferences {

  /** "5 across", "5-Down", "1, 2 and 5 across", or after "see" a number alone. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?i)\\b((?:\\d{1,4}-?(?:, | and | & |, and )){0,9}\\d{1,4})[- ]?(across|down)\\b|(?<=\\bsee )(\\d{1,4})\\b(?![.,]\\d)");

  private static final Pattern NUMBER = Pattern.compile("(\\d+)-?");

  private CrossReferences() {}

  /**
   * Returns {@code after}, which has the same answers and questions as {@code before}, with its
   * references following.
   */
  public static Puzzle followed(Puzzle before, Puzzle after) {
    List<Entry> free = new ArrayList<>(after.entries());
    Map<Label, Label> moved = new HashMap<>();
    for (Entry entry : before.entries()) {
      Entry same =
          free.stream()
              .filter(
                  each ->
                      each.answer().equals(entry.answer())
                          && each.question().equals(entry.question()))
              .findFirst()
              .orElseThrow();
      free.remove(same);
      moved.put(entry.label(), same.label());
    }
    List<Entry> entries =
        after.entries().stream()
            .map(
                entry ->
                    new Entry(
                        entry.label(),
                        entry.row(),
                        entry.column(),
                        entry.answer(),
                        REFERENCE
                            .matcher(entry.question())
                            .replaceAll(found -> rewritten(found, moved))))
            .toList();
    return new Puzzle(
        after.heading(),
        after.language(),
        after.width(),
        after.height(),
        entries,
        after.markings());
  }

  private static String rewritten(MatchResult reference, Map<Label, Label> moved) {
    List<Direction> directions =
        reference.group(2) == null
            ? List.of(Direction.values())
            : List.of(Direction.valueOf(reference.group(2).toUpperCase(Locale.ROOT)));
    String numbers = reference.group(reference.group(2) == null ? 3 : 1);
    Function<MatchResult, List<Label>> meant =
        number ->
            directions.stream()
                .map(direction -> new Label(Integer.parseInt(number.group(1)), direction))
                .filter(moved::containsKey)
                .toList();
    List<List<Label>> all = NUMBER.matcher(numbers).results().map(meant).toList();
    boolean stays =
        all.stream().anyMatch(labels -> labels.size() != 1)
            || all.stream().allMatch(labels -> labels.get(0).equals(moved.get(labels.get(0))));
    return stays
        ? reference.group()
        : NUMBER
            .matcher(numbers)
            .replaceAll(number -> String.valueOf(moved.get(meant.apply(number).get(0))));
  }
}
