package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.server.seat.Player;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;

/**
 * Decides who gets, keeps and loses a seat at an {@link OpenTable}. Once the game has begun, a seat
 * is its player's for good. Before that, the seat of someone who is not connected is kept:
 *
 * <pre>
 * they sent LEAVE, or never sent PING    not at all
 * they had sent PING                     10 seconds
 * the server has restarted               a minute
 * they are invited to a rematch          a minute
 * </pre>
 */
final class OpenSeats {
  private static final Duration KEPT_AFTER_A_DROP = Duration.ofSeconds(10);
  private static final Duration KEPT_FOR_EVERYONE = Duration.ofMinutes(1);

  private final OpenTable table;
  private final Room room;
  private final RoomDirectory directory;
  private final Runnable afterTimeout;
  private final Map<Player, Future<?>> timeouts = new HashMap<>();

  /** The players of the game before, who have not yet said whether they want this rematch. */
  private final Set<Player> invited = new LinkedHashSet<>();

  /** {@code afterTimeout} runs when a seat has been freed because its time was up. */
  OpenSeats(OpenTable table, Room room, RoomDirectory directory, Runnable afterTimeout) {
    this.table = table;
    this.room = room;
    this.directory = directory;
    this.afterTimeout = afterTimeout;
  }

  void inviteEveryone() {
    table.players().forEach(invited::add);
    waitForEveryone();
  }

  void waitForEveryone() {
    table.players().forEach(player -> keep(player, KEPT_FOR_EVERYONE));
  }

  /** Seats a client that has no token. Returns false if there is no seat for it. */
  boolean seatNewcomer(JoinRequest request) {
    Optional<Player> known = invitedPlayerLike(request);
    if (known.isPresent()) {
      Player player = known.get();
      retireToken(player);
      player.rejoin();
      directory.addToken(player, room);
      giveBack(player, request);
    } else if (table.hasFreeSeat()) {
      Player player = table.newPlayer(request.join().name());
      room.attendance.connect(player, request);
      directory.addToken(player, room);
      table.seat(player, request.connection());
    } else {
      return false;
    }
    return true;
  }

  /** A client that ends with its game has lost its token. Started again, it is known like this. */
  private Optional<Player> invitedPlayerLike(JoinRequest request) {
    return invited.stream()
        .filter(player -> Objects.equals(player.givenName(), request.join().name()))
        .filter(player -> player.address().equals(request.connection().address()))
        .findFirst();
  }

  /** Answers a client that has sent this player's token. */
  void tokenSent(Player player, JoinRequest request) {
    if (!invited.contains(player) || request.acceptsRematch()) {
      giveBack(player, request);
      return;
    }
    directory.afterTheGame(request, requireNonNull(request.join().token()));
    if (request.declinesRematch()) {
      free(player);
    }
  }

  private void giveBack(Player player, JoinRequest request) {
    stopKeeping(player);
    room.attendance.connect(player, request);
    table.welcomeBack(player, request.connection());
  }

  void playerGone(Player player) {
    if (player.hasLeft()) {
      retireToken(player);
    }
    if (table.hasBegun()) {
      table.playerGone(player);
    } else if (player.isExpectedBack()) {
      keep(player, KEPT_AFTER_A_DROP);
      table.playerGone(player);
    } else {
      free(player);
    }
  }

  /** Returns whether nobody is left who wants to play. */
  boolean areDeserted() {
    return !table.isOver()
        && table.players().allMatch(player -> player.hasLeft() || invited.contains(player));
  }

  Vacancy vacancy() {
    if (table.hasBegun()) {
      return table.anyoneConnected() ? Vacancy.NONE : Vacancy.NOBODY_CONNECTED;
    }
    if (!invited.isEmpty()) {
      return Vacancy.KEPT_SEAT;
    }
    return table.hasFreeSeat() ? Vacancy.FREE_SEAT : Vacancy.NONE;
  }

  void stopTimers() {
    table.players().forEach(this::stopKeeping);
  }

  private void keep(Player player, Duration time) {
    Runnable timeIsUp =
        () -> {
          free(player);
          afterTimeout.run();
        };
    timeouts.put(player, room.loop().schedule(time, timeIsUp));
  }

  private void stopKeeping(Player player) {
    invited.remove(player);
    Future<?> timeout = timeouts.remove(player);
    if (timeout != null) {
      timeout.cancel(false);
    }
  }

  private void free(Player player) {
    stopKeeping(player);
    directory.removeToken(player);
    table.freeSeat(player);
  }

  /** The token leads neither to this room nor to the result of the game before. */
  private void retireToken(Player player) {
    directory.removeToken(player);
    directory.endings().forget(player.tokenHash());
  }
}
