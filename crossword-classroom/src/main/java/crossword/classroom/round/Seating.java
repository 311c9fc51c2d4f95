package crossword.classroom.round;

import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One mode's way of putting players at tables. */
interface Seating {
  /** Seats the players who are there when the round starts. */
  List<Table> seatAll(List<Player> players);

  /**
   * Seats a player who comes later at one of the tables that are still playing, and returns it.
   * Returns nothing if they need a new table.
   */
  Optional<Table> seatLatecomer(Player player, Stream<Table> playing);

  /** Returns whether everyone plays on one board, in teams. Spectators may then see that board. */
  default boolean sharesOneBoard() {
    return false;
  }

  /** Deals players out like cards, so that the groups differ in size by one at most. */
  static List<List<Player>> deal(List<Player> players, int groups) {
    List<List<Player>> dealt = Stream.<List<Player>>generate(ArrayList::new).limit(groups).toList();
    for (int i = 0; i < players.size(); i++) {
      dealt.get(i % groups).add(players.get(i));
    }
    return dealt;
  }
}
