package crossword.server.seat;

import crossword.protocol.ServerFrame;
import crossword.server.game.Move;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes the moves of one seat. Whether they must wait for a turn is up to the game behind it. */
public interface MoveReceiver {
  /**
   * Accepts a move, or returns the ERROR that refuses it. It is called on the event loop of the
   * player's connection, which may not be the room's.
   *
   * @param turn the turn that the player meant the move for, if they said
   * @param round likewise, the round of a room that plays several
   */
  Optional<ServerFrame.Problem> offer(Move move, @Nullable Integer turn, @Nullable Integer round);
}
