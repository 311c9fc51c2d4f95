package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Teams share one table, and each team is one seat at it. */
record TeamsSeating(int teams) implements Seating {
  private static final List<String> NAMES =
      List.of("Red team", "Blue team", "Green team", "Yellow team", "Purple team", "Orange team");

  @Override
  public List<Table> seatAll(List<Player> players) {
    Table table = new Table();
    Seating.deal(players, teams)
        .forEach(members -> table.addTeam(NAMES.get(table.size()), members));
    return List.of(table);
  }

  @Override
  public Optional<Table> seatLatecomer(Player player, Stream<Table> playing) {
    Optional<Table> shared = playing.findFirst();
    shared.ifPresent(table -> table.addToTeam(smallestTeam(table), player));
    return shared;
  }

  private static int smallestTeam(Table table) {
    return table
        .seatNumbers()
        .boxed()
        .min(
            Comparator.comparingLong(
                seat -> table.members(seat).filter(member -> !member.hasLeft()).count()))
        .orElseThrow();
  }

  @Override
  public boolean sharesOneBoard() {
    return true;
  }
}
