package crossword.classroom.room;

import crossword.puzzle.Remarks;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The people of one class. No two have the same name, whatever its letter case. Someone who has
 * left stays on it for as long as they have a seat in the latest round.
 */
final class Roster {
  static final int MAX_PLAYERS = 200;

  private final List<Player> players = new ArrayList<>();
  private final List<String> removedNames;

  /** Those whose name the host has opened to another device, until someone takes their seat. */
  private final Set<Player> released = new HashSet<>();

  /** The names that the host has let back in, until someone joins under them. */
  private final Set<String> letBackIn = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private final Set<Connection> spectators = new LinkedHashSet<>();

  Roster(List<String> removedNames) {
    this.removedNames = new ArrayList<>(removedNames);
  }

  /** Every player of a class has a name, so no seat is needed to make one up. */
  static String nameOf(Player player) {
    return player.nameAt(0);
  }

  void add(Player player) {
    players.add(player);
  }

  void ban(Player player) {
    removedNames.add(nameOf(player));
  }

  void unban(String name) {
    if (!removedNames.removeIf(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "Nobody called " + Remarks.quote(name) + " has been removed.");
    }
    letBackIn.add(name);
  }

  List<String> letBackIn() {
    return List.copyOf(letBackIn);
  }

  boolean isLetBackIn(String name) {
    return letBackIn.contains(name);
  }

  void cameBack(String name) {
    letBackIn.remove(name);
  }

  void release(Player player) {
    released.add(player);
  }

  void endRelease(Player player) {
    released.remove(player);
  }

  boolean isReleased(Player player) {
    return released.contains(player);
  }

  /**
   * Forgets those who have left, unless {@code stillSeated} says that their seat is still shown.
   */
  void dropLeavers(Predicate<Player> stillSeated) {
    players.removeIf(player -> player.hasLeft() && !stillSeated.test(player));
  }

  List<Player> all() {
    return List.copyOf(players);
  }

  Stream<Player> staying() {
    return players.stream().filter(player -> !player.hasLeft());
  }

  /** Returns those who left by their own choice. */
  Stream<Player> leavers() {
    return players.stream().filter(player -> player.hasLeft() && !isBanned(nameOf(player)));
  }

  List<String> removedNames() {
    return List.copyOf(removedNames);
  }

  boolean isFull() {
    return staying().count() >= MAX_PLAYERS;
  }

  /** Finds someone who is here or has left. One whom the host removed is not found. */
  Optional<Player> named(String name) {
    return Stream.concat(staying(), leavers())
        .filter(player -> nameOf(player).equalsIgnoreCase(name))
        .findFirst();
  }

  boolean isTaken(String name) {
    return isBanned(name)
        || staying()
            .anyMatch(player -> nameOf(player).equalsIgnoreCase(name) && !isReleased(player));
  }

  private boolean isBanned(String name) {
    return removedNames.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** Returns a name for a player who gave none. */
  String unusedName() {
    return Stream.iterate(players.size() + 1, i -> i + 1)
        .map(i -> "Player " + i)
        .filter(name -> !isBanned(name) && named(name).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  void addSpectator(Connection spectator) {
    spectators.add(spectator);
  }

  void removeSpectator(Connection spectator) {
    spectators.remove(spectator);
  }

  List<Connection> spectators() {
    return List.copyOf(spectators);
  }
}
