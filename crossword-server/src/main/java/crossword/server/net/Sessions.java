package crossword.server.net;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.server.room.Rooms;

/**
 * What every session of a server shares.
 *
 * @param maxRate frames a second from one connection, or 0 for any number
 * @param saved whether games outlive the server
 */
public record Sessions(Rooms rooms, int maxRate, boolean saved) {
  /** Adds to a shutdown notice that it is worth coming back, if it is. */
  ServerFrame.Problem withPromise(ServerFrame.Problem problem) {
    return saved && problem.code().equals(ErrorCode.SHUTTING_DOWN.toString())
        ? new ServerFrame.Problem(
            problem.code(), problem.message() + " The game is saved.", true, true)
        : problem;
  }
}
