package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.server.game.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A connection that has sent JOIN. The public methods are for its handler, on the connection's own
 * event loop; they carry its frames over to the loop of its room.
 */
public final class Visitor {
  /** A seat at a running game. */
  record Place(GameCoordinator coordinator, int seat, String name) {}

  private final Connection connection;
  private @Nullable Room room;
  private volatile boolean pings;
  volatile @Nullable Place place;

  // The room's loop alone uses the rest.
  ClientFrame.Join join;
  @Nullable Player player;
  boolean parted;
  private List<byte[]> staged = new ArrayList<>(4);
  private boolean closing;

  public Visitor(Connection connection, ClientFrame.Join join) {
    this.connection = connection;
    this.join = join;
  }

  /** Offers a move to the turn that is open. See {@link GameCoordinator#offer}. */
  public void offer(Move move, @Nullable Integer turn) {
    Place seat = place;
    if (seat != null) {
      seat.coordinator().offer(this, seat, move, turn);
      return;
    }
    inRoom(
        here -> {
          // A JOIN just ahead of this move may have taken a seat back by now.
          if (place != null) {
            offer(move, turn);
          } else {
            here.outbox.send(
                this, ErrorCode.UNEXPECTED_FRAME.frame("You have no seat in a running game."));
          }
        });
  }

  public void joinAgain(ClientFrame.Join again) {
    inRoom(here -> here.joinAgain(this, again));
  }

  /** Sends a frame in its turn among the room's own. A fatal ERROR also ends the visit. */
  public void reply(ServerFrame frame) {
    inRoom(
        here -> {
          here.outbox.send(this, frame);
          if (frame instanceof ServerFrame.Problem problem && problem.closes()) {
            here.part(this, false);
          }
        });
  }

  /** Marks a client that sends PING, and so is likely to come back by itself after a drop. */
  public void pinged() {
    pings = true;
  }

  public void leave() {
    inRoom(here -> here.part(this, true));
  }

  public void disconnected() {
    inRoom(here -> here.part(this, false));
  }

  synchronized void enter(Room next) {
    room = next;
    next.loop.execute(() -> next.admit(this));
  }

  /** Runs a task after this visitor's earlier ones, following it if a room has passed it on. */
  private synchronized void inRoom(Consumer<Room> task) {
    Room here = room;
    if (here != null) {
      here.loop.execute(
          () -> {
            if (isIn(here)) {
              task.accept(here);
            } else {
              inRoom(task);
            }
          });
    }
  }

  private synchronized boolean isIn(Room here) {
    return here.equals(room);
  }

  /** Answers a visitor that no room will have, and closes. */
  synchronized void turnAway(ServerFrame... frames) {
    room = null;
    connection.deliver(Arrays.stream(frames).map(FrameJson::write).toList(), true);
  }

  String address() {
    return connection.address();
  }

  boolean pings() {
    return pings;
  }

  boolean watches() {
    return Boolean.TRUE.equals(join.watch());
  }

  boolean wantsDeltas() {
    return Boolean.TRUE.equals(join.deltas());
  }

  /**
   * Keeps a frame, or the close if that is null, for the next flush. Returns whether it is the
   * first.
   */
  boolean stage(byte @Nullable [] frame) {
    if (closing) {
      return false;
    }
    boolean first = staged.isEmpty();
    closing = frame == null;
    if (frame != null) {
      staged.add(frame);
    }
    return first;
  }

  void flush() {
    List<byte[]> frames = staged;
    staged = new ArrayList<>(4);
    connection.deliver(frames, closing);
  }
}
