package crossword.classroom.room;

import crossword.classroom.round.Mode;
import crossword.classroom.round.RoundSettings;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What the journal keeps about a class, besides its players and its games. The keys of {@link
 * #toMap} are part of the data format.
 *
 * @param number counts the classes of a data file, from 1
 * @param name as the host typed it, or empty
 * @param removed the names that the host has removed, which nobody may take again
 */
public record ClassSettings(
    int number, String name, RoundSettings nextRound, boolean paused, List<String> removed) {
  static final ClassSettings FIRST =
      new ClassSettings(1, "", RoundSettings.DEFAULT, false, List.of());

  public static ClassSettings from(Map<String, String> stored) {
    UnaryOperator<String> value = key -> stored.getOrDefault(key, "");
    return new ClassSettings(
        Integer.parseInt(value.apply("classNumber")),
        value.apply("className"),
        new RoundSettings(
            Mode.parse(value.apply("mode")),
            Integer.parseInt(value.apply("teams")),
            Integer.parseInt(value.apply("turnSeconds"))),
        Boolean.parseBoolean(value.apply("paused")),
        value.apply("removed").lines().toList());
  }

  Map<String, String> toMap() {
    return Map.of(
        "classNumber", String.valueOf(number),
        "className", name,
        "mode", nextRound.mode().toString(),
        "teams", String.valueOf(nextRound.teams()),
        "turnSeconds", String.valueOf(nextRound.turnSeconds()),
        "paused", String.valueOf(paused),
        "removed", String.join("\n", removed));
  }

  /** Returns the name that the host gave, or else one made from the number. */
  public String title() {
    return name.isEmpty() ? "Class " + number : name;
  }
}
