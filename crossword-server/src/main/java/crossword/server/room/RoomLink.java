package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.server.game.Move;
import crossword.server.seat.Connection;
import crossword.server.seat.MoveReceiver;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries a client's requests from its connection's event loop over to its room's loop, in the
 * order that they came. While a client has no seat yet, one room may hand it on to another; its
 * requests then follow it.
 */
public final class RoomLink {
  private final Connection connection;
  private @Nullable Room room;

  public RoomLink(Connection connection) {
    this.connection = connection;
  }

  public Connection connection() {
    return connection;
  }

  /** Sends a frame through the room, so that it keeps its place among the room's own frames. */
  public void reply(ServerFrame frame) {
    inRoom(current -> current.reply(connection, frame));
  }

  /** Passes on a second JOIN, which answers a question that the room has asked. */
  public void joinAgain(ClientFrame.Join join) {
    inRoom(current -> current.joinAgain(new JoinRequest(this, join)));
  }

  /**
   * Offers a move that came while the client had no seat. Its JOIN may still be waiting in the
   * room's queue, so the move goes behind it and looks again.
   */
  public void offerAfterJoin(Move move, @Nullable Integer turn, @Nullable Integer round) {
    inRoom(
        current -> {
          MoveReceiver seat = connection.moveReceiver();
          Optional<ServerFrame.Problem> refusal =
              seat != null
                  ? seat.offer(move, turn, round)
                  : Optional.of(
                      ErrorCode.UNEXPECTED_FRAME.frame("You have no seat in a running game."));
          refusal.ifPresent(problem -> current.reply(connection, problem));
        });
  }

  public void leave() {
    inRoom(current -> current.depart(connection, /* forGood= */ true));
  }

  public void disconnected() {
    inRoom(current -> current.depart(connection, /* forGood= */ false));
  }

  /** Points the link at a room. The lock makes sure that {@code firstTask} is queued first. */
  synchronized void enter(Room next, Runnable firstTask) {
    room = next;
    next.loop().execute(firstTask);
  }

  /** From now on the client is in no room, and its requests are dropped. */
  synchronized void cut() {
    room = null;
  }

  private synchronized void inRoom(Consumer<Room> task) {
    Room target = room;
    if (target != null) {
      target
          .loop()
          .execute(
              () -> {
                if (isIn(target)) {
                  task.accept(target);
                } else {
                  inRoom(task);
                }
              });
    }
  }

  private synchronized boolean isIn(Room target) {
    return target.equals(room);
  }
}
