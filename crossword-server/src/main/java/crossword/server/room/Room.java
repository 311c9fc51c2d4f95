package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.log.Log;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the two kinds of room have in common: a code, an event loop, an outbox, and players who come
 * and go. Every method runs on the room's loop.
 */
abstract class Room {
  static final ServerFrame.Problem CANNOT_SAVE =
      new ServerFrame.Problem(
          ErrorCode.SERVER_ERROR.toString(),
          "The server cannot save the game. Everything that you were told of is kept.",
          true,
          true);
  final long id;
  final String code;
  final Rooms rooms;
  final Log log;
  final RoomLoop loop;
  final Outbox outbox;

  /** Everyone whose connection is still open, seated or not. */
  final Set<Visitor> present = new LinkedHashSet<>();

  Room(Rooms rooms, long id, String code) {
    this.rooms = rooms;
    this.id = id;
    this.code = code;
    House house = rooms.house;
    log = house.maxRooms() > 1 ? house.log().prefixed("[" + code + "] ") : house.log();
    loop =
        new RoomLoop(
            house.loops().get(),
            this::flush,
            fault -> {
              log.err(
                  "Room "
                      + code
                      + " failed: "
                      + fault
                      + " at "
                      + Arrays.stream(fault.getStackTrace())
                          .findFirst()
                          .map(String::valueOf)
                          .orElse("an unknown place"));
              fail(ErrorCode.SERVER_ERROR.frame("The server had a fault in this room."));
            });
    outbox = new Outbox(house.journal(), loop::execute, () -> fail(CANNOT_SAVE));
  }

  /** Takes in a visitor, refuses them, or hands them back to {@link Rooms#join}. */
  abstract void admit(Visitor visitor);

  abstract void joinAgain(Visitor visitor, ClientFrame.Join again);

  /** Reacts to a visitor who is no longer connected. */
  abstract void parted(Visitor visitor, @Nullable Player player);

  /** Stops the room after a fault, without writing anything down. */
  abstract void halt();

  Log gameLog() {
    return log;
  }

  final long now() {
    return rooms.house.clock().millis();
  }

  private void flush() {
    outbox.flush();
  }

  private void fail(ServerFrame.Problem why) {
    present.forEach(visitor -> visitor.turnAway(why));
    present.clear();
    halt();
  }

  /** Ends a visit. {@code forGood} gives up the seat too. */
  final void part(Visitor visitor, boolean forGood) {
    Player player = visitor.player;
    boolean wasHere = present.contains(visitor) && !visitor.parted;
    if (wasHere && player != null && !rooms.stopping()) {
      player.left = forGood;
      player.expectedBack = !forGood && visitor.pings();
    }
    detach(visitor);
    // A server that is stopping leaves every seat and turn as it is, for its next start.
    if (wasHere && !rooms.stopping()) {
      parted(visitor, player);
    }
    outbox.close(visitor);
  }

  /** Sends a last frame and closes, without counting that as a departure. */
  final void dismiss(Visitor visitor, ServerFrame last) {
    outbox.send(visitor, last);
    detach(visitor);
    outbox.close(visitor);
  }

  private void detach(Visitor visitor) {
    if (visitor.player != null) {
      visitor.player.visitor = null;
    }
    visitor.player = null;
    visitor.place = null;
    visitor.parted = true;
    // Until its close is on its way, a failed commit must still find it.
    outbox.then(() -> present.remove(visitor));
  }

  /** Gives a player their connection, in place of any older one. */
  final void attach(Player player, Visitor visitor) {
    if (player.visitor != null) {
      dismiss(
          player.visitor,
          ErrorCode.REPLACED.frame("Your seat was taken back from another connection."));
    }
    present.add(visitor);
    player.visitor = visitor;
    player.address = visitor.address();
    player.token = visitor.join.token() != null ? visitor.join.token() : player.token;
    visitor.player = player;
  }

  /** Returns the player whose token the visitor holds, or refuses the visitor. */
  final Optional<Player> owner(Visitor visitor, Stream<Player> players) {
    String hash = Player.hash(requireNonNull(visitor.join.token()));
    Optional<Player> owner =
        players.filter(player -> player.tokenHash.equals(hash) && !player.left).findFirst();
    if (owner.isEmpty()) {
      visitor.turnAway(Rooms.BAD_TOKEN);
    }
    return owner;
  }

  static ServerFrame.Problem alreadyJoined() {
    return ErrorCode.UNEXPECTED_FRAME.frame("You have already joined.");
  }
}
