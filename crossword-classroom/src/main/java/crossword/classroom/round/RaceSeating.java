package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.Optional;
import java.util.stream.Stream;

/** Everyone has a table of their own. */
final class RaceSeating implements Seating {
  @Override
  public int groupsFor(int players) {
    return players;
  }

  @Override
  public Optional<Table> seatLatecomer(Player player, Stream<Table> playing) {
    return Optional.empty();
  }
}
