package crossword.classroom.round;

/**
 * How the host wants rounds to be played. The clock and the hints also apply to a running round.
 *
 * @param teams how many there are, in teams
 * @param group the players to a board, in together; 0 for everyone
 * @param turnSeconds 0 for no limit, and so is {@code minutes}
 * @param rotating whether even a right answer passes the turn
 */
public record RoundSettings(
    Mode mode,
    int teams,
    int group,
    int turnSeconds,
    int minutes,
    boolean hints,
    boolean rotating) {
  public static final RoundSettings DEFAULT = new RoundSettings(Mode.RACE, 2, 4, 0, 0, true, false);

  public RoundSettings withMode(Mode chosen) {
    return new RoundSettings(chosen, teams, group, turnSeconds, minutes, hints, rotating);
  }

  public RoundSettings withTeams(int count) {
    return new RoundSettings(mode, count, group, turnSeconds, minutes, hints, rotating);
  }

  public RoundSettings withGroup(int size) {
    return new RoundSettings(mode, teams, size, turnSeconds, minutes, hints, rotating);
  }

  public RoundSettings withTurnSeconds(int seconds) {
    return new RoundSettings(mode, teams, group, seconds, minutes, hints, rotating);
  }

  public RoundSettings withMinutes(int length) {
    return new RoundSettings(mode, teams, group, turnSeconds, length, hints, rotating);
  }

  public RoundSettings withHints(boolean allowed) {
    return new RoundSettings(mode, teams, group, turnSeconds, minutes, allowed, rotating);
  }

  public RoundSettings withRotating(boolean wanted) {
    return new RoundSettings(mode, teams, group, turnSeconds, minutes, hints, wanted);
  }

  Seating seating() {
    return switch (mode) {
      case TOGETHER -> new TogetherSeating(group);
      case RACE -> new RaceSeating();
      case TABLES -> new TablesSeating();
      case TEAMS -> new TeamsSeating(teams);
    };
  }
}
