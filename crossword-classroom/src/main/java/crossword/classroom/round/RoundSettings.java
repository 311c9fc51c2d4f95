package crossword.classroom.round;

/**
 * What the host has chosen for the next round.
 *
 * @param teams how many there are, if the mode has teams
 * @param turnSeconds 0 for no limit
 */
public record RoundSettings(Mode mode, int teams, int turnSeconds) {
  public static final RoundSettings DEFAULT = new RoundSettings(Mode.RACE, 2, 0);

  public RoundSettings withMode(Mode chosen) {
    return new RoundSettings(chosen, teams, turnSeconds);
  }

  public RoundSettings withTeams(int count) {
    return new RoundSettings(mode, count, turnSeconds);
  }

  public RoundSettings withTurnSeconds(int seconds) {
    return new RoundSettings(mode, teams, seconds);
  }
}
