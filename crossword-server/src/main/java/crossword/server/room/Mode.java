package crossword.server.room;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a hosted game seats its players. The game itself is the same in each. */
public enum Mode {
  /** Everyone has a table of their own. */
  RACE,
  /** Groups of up to three take turns. */
  TABLES,
  /** Teams share one board, with many players to a seat. */
  TEAMS;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
