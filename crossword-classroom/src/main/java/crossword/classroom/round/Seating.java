package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One mode's way of putting players at tables. */
interface Seating {
  /** Returns how many groups this many players form. */
  int groupsFor(int players);

  /** Seats the groups that are there when the round starts. By default, each gets a table. */
  default List<Table> seatAll(List<List<Player>> groups) {
    return groups.stream().filter(group -> !group.isEmpty()).map(Table::of).toList();
  }

  /**
   * Seats a player who comes later at one of the tables that are still playing, and returns it.
   * Returns nothing if they need a new table. By default they join the smallest that has company.
   */
  default Optional<Table> seatLatecomer(Player player, Stream<Table> playing) {
    Optional<Table> smallest =
        playing.min(
            Comparator.comparing((Table table) -> !table.anyoneConnected())
                .thenComparingLong(
                    table -> table.players().filter(seated -> !seated.hasLeft()).count()));
    smallest.ifPresent(table -> table.addSeat(player));
    return smallest;
  }

  /** Returns whether everyone plays on one board, in teams. Spectators may then see that board. */
  default boolean sharesOneBoard() {
    return false;
  }
}
