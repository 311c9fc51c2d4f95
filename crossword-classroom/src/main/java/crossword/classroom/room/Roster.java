package crossword.classroom.room;

import static java.util.stream.Collectors.groupingBy;

import crossword.puzzle.Remarks;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The people of one class. No two have the same name, whatever its letter case. Someone who has
 * left stays on it for as long as they have a seat in the latest round.
 */
final class Roster {
  static final int MAX_PLAYERS = 200;
  private static final int FEW = 3;

  private final List<Player> players = new ArrayList<>();
  private final Admissions admissions;
  private final Set<Connection> spectators = new LinkedHashSet<>();

  Roster(Admissions admissions) {
    this.admissions = admissions;
  }

  Admissions admissions() {
    return admissions;
  }

  /** Every player of a class has a name, so no seat is needed to make one up. */
  static String nameOf(Player player) {
    return player.nameAt(0);
  }

  void add(Player player) {
    players.add(player);
  }

  void ban(Player player) {
    admissions.removed().add(nameOf(player));
    admissions.released().remove(nameOf(player));
  }

  void unban(String name) {
    String written =
        admissions.removed().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
    if (!admissions.removed().remove(name)) {
      throw new IllegalArgumentException(
          "Nobody called " + Remarks.quote(name) + " has been removed.");
    }
    admissions.letBackIn().add(written);
  }

  /** Someone has taken the seat of this name. */
  void seated(String name) {
    admissions.letBackIn().remove(name);
    admissions.released().remove(name);
  }

  void setReleased(Player player, boolean released) {
    admissions.released().remove(nameOf(player));
    if (released) {
      admissions.released().add(nameOf(player));
    }
  }

  boolean isReleased(Player player) {
    return admissions.released().contains(nameOf(player));
  }

  /**
   * Returns a player who is away and has never made a move. A program that merely dropped goes
   * before a page that will reconnect, and a later one before an earlier.
   */
  Optional<Player> idlest(Set<String> movedInLatestRound) {
    return staying()
        .filter(player -> !player.isConnected() && !isReleased(player))
        .filter(
            player ->
                !admissions.played().contains(nameOf(player))
                    && !movedInLatestRound.contains(nameOf(player)))
        .reduce(
            (earlier, later) ->
                later.isExpectedBack() && !earlier.isExpectedBack() ? earlier : later);
  }

  /**
   * Returns for each player the others who came from the same address, which on a LAN is the same
   * device. An address that most of a larger class has is a router's, and says nothing.
   */
  Map<String, List<String>> sameAddress() {
    List<Player> known = Stream.concat(staying(), leavers()).toList();
    Map<String, List<String>> shared = new TreeMap<>();
    for (List<String> names :
        known.stream()
            .collect(
                groupingBy(
                    Player::address, Collectors.mapping(Roster::nameOf, Collectors.toList())))
            .values()) {
      if (names.size() > 1 && (names.size() <= FEW || names.size() * 2 <= known.size())) {
        names.forEach(
            name ->
                shared.put(
                    name, names.stream().filter(other -> !other.equals(name)).limit(FEW).toList()));
      }
    }
    return shared;
  }

  void forget(Player player) {
    players.remove(player);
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
    return admissions.removed().contains(name);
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
