package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.log.Log;
import crossword.server.journal.Journal;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of room has: a code, an event loop, an outbox, and clients that come and go. A
 * subclass decides who gets a seat and what is played. Its methods run on the room's loop.
 */
public abstract class Room {
  protected static final ServerFrame.Problem ALREADY_JOINED =
      ErrorCode.UNEXPECTED_FRAME.frame("You have already joined.");

  static final ServerFrame.Problem BAD_TOKEN =
      ErrorCode.BAD_TOKEN.frame("That token holds no seat. Join as a new player.");

  protected final String code;
  protected final Log log;
  protected final RoomLoop loop;
  protected final Outbox outbox;
  protected final Attendance attendance;

  private final Journal journal;

  protected Room(RoomContext context, String code) {
    this.code = code;
    log = context.log();
    journal = context.journal();
    loop = new RoomLoop(context.loops().get(), context.clock(), this::flush, this::crashed);
    outbox = new Outbox(context.journal(), loop, () -> fail(cannotSave()));
    attendance = new Attendance(outbox);
  }

  /** Lets a client in, refuses it, or hands it back to the {@code RoomDirectory}. */
  protected abstract void admit(JoinRequest request);

  /** Handles a JOIN from a client that is already in the room. */
  protected abstract void joinAgain(JoinRequest request);

  /** Reacts to a client that has gone. {@code player} is null if it had no seat. */
  protected abstract void clientGone(Connection connection, @Nullable Player player);

  /** Reacts to a fault. Every connection has already been told about it and closed. */
  protected abstract void failed(ServerFrame.Problem fault);

  /** Returns whether only its code leads into this room. Any thread may call it. */
  protected boolean isPrivate() {
    return false;
  }

  public final String code() {
    return code;
  }

  public final RoomLoop loop() {
    return loop;
  }

  final void receive(JoinRequest request) {
    if (outbox.hasFailed()) {
      request.refuse(cannotSave());
    } else {
      admit(request);
    }
  }

  /** Sends a frame to one client. A fatal ERROR also ends its connection. */
  final void reply(Connection connection, ServerFrame frame) {
    if (outbox.hasFailed()) {
      connection.send(List.of(cannotSave()), true);
      return;
    }
    outbox.send(connection, frame);
    if (frame instanceof ServerFrame.Problem problem && problem.closes()) {
      if (problem.code().equals(ErrorCode.SHUTTING_DOWN.toString())) {
        // At shutdown everyone is disconnected. If that counted as absence, the saved turn would
        // move.
        attendance.close(connection);
      } else {
        depart(connection, /* forGood= */ false);
      }
    }
  }

  /** Ends a client's connection. With {@code forGood}, its player also gives up their seat. */
  final void depart(Connection connection, boolean forGood) {
    if (attendance.contains(connection)) {
      Player player = attendance.playerOn(connection);
      attendance.remove(connection);
      if (player != null && forGood) {
        player.leave();
      }
      clientGone(connection, player);
    }
    attendance.close(connection);
  }

  /** Returns the player whose token the request holds. If there is none, it refuses the request. */
  protected final Optional<Player> ownerOfToken(JoinRequest request, Stream<Player> players) {
    String hash = Player.hash(requireNonNull(request.join().token()));
    Optional<Player> owner =
        players.filter(player -> !player.hasLeft() && player.tokenHash().equals(hash)).findFirst();
    if (owner.isEmpty()) {
      request.refuse(BAD_TOKEN);
    }
    return owner;
  }

  protected final ServerFrame.Problem cannotSave() {
    return journal.keepsWhatWasCommitted()
        ? new ServerFrame.Problem(
            ErrorCode.SERVER_ERROR.toString(),
            "The server cannot save the game. Everything that you were told of is kept.",
            /* fatal= */ true,
            /* saved= */ true)
        : ErrorCode.SERVER_ERROR.frame(
            "The server's data file has gone, so the game cannot be saved.");
  }

  private void flush() {
    outbox.flush();
  }

  private void crashed(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    log.err("Room " + code + " failed: " + fault + (trace.length > 0 ? " at " + trace[0] : ""));
    fail(ErrorCode.SERVER_ERROR.frame("The server had a fault in this room."));
  }

  private void fail(ServerFrame.Problem fault) {
    attendance.closeAllNow(fault);
    failed(fault);
  }
}
