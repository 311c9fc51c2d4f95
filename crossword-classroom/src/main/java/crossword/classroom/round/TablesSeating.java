package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Groups of up to three take turns. */
final class TablesSeating implements Seating {
  private static final int SEATS = 3;

  @Override
  public List<Table> seatAll(List<Player> players) {
    return Seating.deal(players, (players.size() + SEATS - 1) / SEATS).stream()
        .map(Table::of)
        .toList();
  }

  @Override
  public Optional<Table> seatLatecomer(Player player, Stream<Table> playing) {
    Optional<Table> withSpace = playing.filter(table -> table.size() < SEATS).findFirst();
    withSpace.ifPresent(table -> table.addSeat(player));
    return withSpace;
  }
}
