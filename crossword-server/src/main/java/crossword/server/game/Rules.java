package crossword.server.game;

/**
 * Where a game departs from the plain rules. It is stored as JSON, so these names are part of the
 * data format.
 *
 * @param graded whether its room gives more points for an entry that was solved with fewer hints
 * @param rotating whether even a right answer passes the turn
 */
public record Rules(boolean graded, boolean rotating) {
  public static final Rules PLAIN = new Rules(false, false);
}
