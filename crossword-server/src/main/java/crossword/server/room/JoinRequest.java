package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.server.seat.Connection;
import java.util.List;
import java.util.OptionalLong;

/**
 * A JOIN that no room has accepted yet, and the client that sent it.
 *
 * @param waitingSince when it first had to wait for another client's choice, in milliseconds since
 *     1970
 */
public record JoinRequest(RoomLink link, ClientFrame.Join join, OptionalLong waitingSince) {
  public JoinRequest(RoomLink link, ClientFrame.Join join) {
    this(link, join, OptionalLong.empty());
  }

  JoinRequest waiting(long now) {
    return new JoinRequest(link, join, OptionalLong.of(waitingSince.orElse(now)));
  }

  public Connection connection() {
    return link.connection();
  }

  public boolean isSpectator() {
    return Boolean.TRUE.equals(join.watch());
  }

  /** Hands the request to a room, which decides on it on its own loop. */
  public void sendTo(Room room) {
    link.enter(room, () -> room.receive(this));
  }

  /** Answers a client that gets into no room, and closes its connection. */
  public void refuse(ServerFrame... frames) {
    link.cut();
    connection().send(List.of(frames), true);
  }
}
