package crossword.server.seat;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.ServerFrame;
import crossword.server.journal.StoredSeat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The seats of one game, counted from 1, and its spectators. */
public class Table {
  private record Seat(List<Player> members, Map<String, Integer> latestMoves) {}

  private final List<Seat> seats = new ArrayList<>();
  private final Set<Connection> spectators;

  public Table() {
    this(new LinkedHashSet<>());
  }

  private Table(Set<Connection> spectators) {
    this.spectators = spectators;
  }

  /** Returns a table with one seat for each of these players. */
  public static Table of(List<Player> players) {
    return new Table().withSeatsFor(players);
  }

  /** Returns a table for these players, which shares this one's spectators. */
  public Table withSeatsFor(List<Player> players) {
    Table table = new Table(spectators);
    players.forEach(table::addSeat);
    return table;
  }

  public void addSeat(Player player) {
    addSeatFor(List.of(player));
  }

  /** Adds a seat for whoever is in this list, now or later. */
  protected final void addSeatFor(List<Player> members) {
    seats.add(new Seat(members, new HashMap<>(2)));
  }

  /** Takes a player's seat away. Those behind it each move up by one. */
  public void removeSeat(Player player) {
    seats.remove(seatOf(player) - 1);
  }

  public void addSpectator(Connection spectator) {
    spectators.add(spectator);
  }

  public void removeSpectator(Connection spectator) {
    spectators.remove(spectator);
  }

  public int size() {
    return seats.size();
  }

  public IntStream seatNumbers() {
    return IntStream.rangeClosed(1, seats.size());
  }

  public String name(int seat) {
    return seats.get(seat - 1).members().get(0).nameAt(seat);
  }

  /**
   * Returns the name under which a newcomer would get the next seat: the one that they gave or, if
   * that is taken, one such as "Ada (2)". Null stands for a name made from the seat.
   */
  public @Nullable String unusedName(@Nullable String given) {
    String wanted = requireNonNullElse(given, "Player " + (size() + 1));
    String name = wanted;
    for (int copy = 2; names().stream().anyMatch(name::equalsIgnoreCase); copy++) {
      name = wanted + " (" + copy + ")";
    }
    return name.equals(wanted) ? given : name;
  }

  public List<String> names() {
    return seatNumbers().mapToObj(this::name).toList();
  }

  public Stream<Player> members(int seat) {
    return seats.get(seat - 1).members().stream();
  }

  public Stream<Player> players() {
    return seats.stream().flatMap(seat -> seat.members().stream());
  }

  /** Returns the player on a connection, or null for a spectator. */
  public @Nullable Player playerOn(Connection connection) {
    return players()
        .filter(player -> connection.equals(player.connection()))
        .findFirst()
        .orElse(null);
  }

  /** Returns a player's seat, or 0 if they have none here. */
  public int seatOf(Player player) {
    for (int seat = 1; seat <= seats.size(); seat++) {
      if (seats.get(seat - 1).members().contains(player)) {
        return seat;
      }
    }
    return 0;
  }

  public void noteMove(int seat, String player, int turn) {
    seats.get(seat - 1).latestMoves().put(player, turn);
  }

  /** Sends a LOBBY to each receiver. A player's also has their seat, token and latest move. */
  public void sendLobby(Outbox outbox, List<Connection> receivers, ServerFrame.Lobby lobby) {
    for (Connection receiver : receivers) {
      Player player = playerOn(receiver);
      if (player == null) {
        outbox.send(receiver, lobby);
      } else {
        int seat = seatOf(player);
        Integer moved = seats.get(seat - 1).latestMoves().get(player.nameAt(seat));
        outbox.send(receiver, lobby.forSeat(seat, player.token(), moved));
      }
    }
  }

  public boolean isConnected(int seat) {
    for (Player member : seats.get(seat - 1).members()) {
      if (member.isConnected()) {
        return true;
      }
    }
    return false;
  }

  public boolean anyoneConnected() {
    for (int seat = 1; seat <= seats.size(); seat++) {
      if (isConnected(seat)) {
        return true;
      }
    }
    return false;
  }

  /** Returns everyone who hears this game's frames: the connected players and the spectators. */
  public List<Connection> audience() {
    List<Connection> audience = new ArrayList<>(seats.size() + spectators.size());
    for (Seat seat : seats) {
      for (Player member : seat.members()) {
        Connection connection = member.connection();
        if (connection != null) {
          audience.add(connection);
        }
      }
    }
    audience.addAll(spectators);
    return audience;
  }

  /** Returns the names of those in a seat who have not left. */
  public List<String> memberNames(int seat) {
    return members(seat)
        .filter(member -> !member.hasLeft())
        .map(member -> member.nameAt(seat))
        .toList();
  }

  /** Returns the seats as the journal keeps them when a game starts. */
  public List<StoredSeat> storedSeats() {
    return seatNumbers()
        .mapToObj(
            seat ->
                new StoredSeat(
                    name(seat),
                    memberNames(seat).stream()
                        .map(name -> new StoredSeat.Member(name, StoredSeat.Status.PLAYED))
                        .toList()))
        .toList();
  }
}
