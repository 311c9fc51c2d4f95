package crossword.classroom.round;

import crossword.server.journal.StoredGame;
import java.util.Arrays;
import java.util.Locale;

/** How a round seats its players. Each mode has its own {@code Seating}. */
public enum Mode {
  TOGETHER,
  RACE,
  TABLES,
  TEAMS;

  /** Reads a mode as {@link #toString} spells it, or throws {@link IllegalArgumentException}. */
  public static Mode parse(String name) {
    return Arrays.stream(values())
        .filter(mode -> mode.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("The modes are together, race, tables and teams."));
  }

  boolean isModeOf(StoredGame game) {
    return toString().equals(game.saved().mode());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
