package crossword.puzzle.format;

import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a file's author has given to our questions about it. The host's draft stores it
 * as JSON, so these names are part of the data format.
 *
 * @param separator its name, or the sign itself; null to have it chosen
 * @param html whether the cells are HTML; null to have that told from them
 * @param allLists whether lists that stand side by side are played as one
 * @param lines for each setting that takes lines, those that it was given
 */
public record Settled(
    @Nullable String separator,
    @Nullable Boolean html,
    boolean allLists,
    Map<Setting, Set<Integer>> lines) {

  public static final Settled NOTHING = new Settled(null, null, false, Map.of());

  private static final int EVERY_LINE = 0;

  boolean has(Setting setting, int line) {
    Set<Integer> chosen = lines.getOrDefault(setting, Set.of());
    // A line that is named for one setting is an exception to "all" for another.
    return chosen.contains(line)
        || (chosen.contains(EVERY_LINE)
            && !lines.getOrDefault(opposite(setting), Set.of()).contains(line));
  }

  private static Setting opposite(Setting setting) {
    return switch (setting) {
      case WHOLE -> Setting.EITHER;
      case EITHER -> Setting.WHOLE;
      case KEEP -> Setting.LEAVE_OUT;
      default -> Setting.KEEP;
    };
  }

  Settled with(Setting setting, String value) {
    return switch (setting) {
      case SEPARATOR ->
          new Settled(
              checked(setting, value, "(?s).{1,20}", "a name such as tab, or the sign itself"),
              html,
              allLists,
              lines);
      case HTML ->
          new Settled(
              separator,
              checked(setting, value, "yes|no", "yes or no").equals("yes"),
              allLists,
              lines);
      case LISTS ->
          new Settled(separator, html, checked(setting, value, "all", "all").equals("all"), lines);
      default -> withLines(setting, value.replace(" ", ""));
    };
  }

  private Settled withLines(Setting setting, String value) {
    checked(setting, value, "all|[1-9]\\d{0,8}(?:,[1-9]\\d{0,8})*+", "lines such as 3,7, or all");
    Set<Integer> chosen = new TreeSet<>(lines.getOrDefault(setting, Set.of()));
    for (String line : value.split(",", -1)) {
      chosen.add(line.equals("all") ? EVERY_LINE : Integer.parseInt(line));
    }
    Map<Setting, Set<Integer>> all = new TreeMap<>(lines);
    all.put(setting, chosen);
    return new Settled(separator, html, allLists, all);
  }

  static String checked(Setting setting, String value, String pattern, String allowed) {
    if (!value.matches(pattern)) {
      throw new IllegalArgumentException(
          "--" + setting + " takes " + allowed + ", not " + Remarks.quote(value) + ".");
    }
    return value;
  }
}
