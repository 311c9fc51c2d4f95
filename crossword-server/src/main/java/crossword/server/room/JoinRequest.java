package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.server.seat.Connection;
import java.util.List;

/** A JOIN that no room has accepted yet, and the client that sent it. */
public record JoinRequest(RoomLink link, ClientFrame.Join join) {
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
