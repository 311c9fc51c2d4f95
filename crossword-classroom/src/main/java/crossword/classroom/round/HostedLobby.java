package crossword.classroom.round;

import crossword.protocol.ServerFrame;
import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The LOBBY frame of a hosted room, which has a mode and no addresses. */
public final class HostedLobby {
  private HostedLobby() {}

  /** {@code receiver} is null for a spectator. */
  public static ServerFrame.Lobby frame(
      String code,
      Table table,
      List<ServerFrame.Lobby.Seat> roster,
      @Nullable Player receiver,
      @Nullable String mode) {
    return receiver == null
        ? new ServerFrame.Lobby(code, null, null, null, roster, null, mode)
        : new ServerFrame.Lobby(
            code, table.seatOf(receiver), receiver.token(), null, roster, null, mode);
  }
}
