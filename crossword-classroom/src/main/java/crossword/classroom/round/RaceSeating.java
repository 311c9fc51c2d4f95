package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everyone has a table of their own. */
final class RaceSeating implements Seating {
  @Override
  public List<Table> seatAll(List<Player> players) {
    return players.stream().map(player -> Table.of(List.of(player))).toList();
  }

  @Override
  public Optional<Table> seatLatecomer(Player player, Stream<Table> playing) {
    return Optional.empty();
  }
}
