package crossword.runtime.net;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import java.util.Optional;

/**
 * A reason to end a connection, such as a limit that the client has passed. It travels down the
 * pipeline to the game's handler, which says it in its own protocol and closes.
 */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient ServerFrame.Problem problem;

  public LimitException(ErrorCode code, String message) {
    this(code.frame(message));
  }

  LimitException(ServerFrame.Problem problem) {
    super(problem.message(), null, false, false);
    this.problem = problem;
  }

  /** Says why a fault in a pipeline ends its connection. Empty if the peer has simply gone. */
  public static Optional<ServerFrame.Problem> explain(Throwable fault, int maxBytes) {
    if (fault instanceof IOException) {
      return Optional.empty();
    }
    if (fault instanceof LimitException limit) {
      return Optional.of(limit.problem);
    }
    if (fault instanceof TooLongFrameException) {
      return Optional.of(
          ErrorCode.FRAME_TOO_LONG.frame("A message may have " + maxBytes + " bytes at most."));
    }
    return Optional.of(ErrorCode.SERVER_ERROR.frame("The server could not handle that: " + fault));
  }
}
