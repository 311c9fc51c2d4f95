package crossword.classroom.round;

import java.util.Arrays;
import java.util.Locale;

/** How a round seats its players. Each mode has its own {@code Seating}. */
public enum Mode {
  RACE,
  TABLES,
  TEAMS;

  /** Reads a mode as {@link #toString} spells it, or throws {@link IllegalArgumentException}. */
  public static Mode parse(String name) {
    return Arrays.stream(values())
        .filter(mode -> mode.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The modes are race, tables and teams."));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
