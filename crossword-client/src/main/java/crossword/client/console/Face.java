package crossword.client.console;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import org.jspecify.annotations.Nullable;

/** What the player sees of a game. All of it runs on the console thread. */
public interface Face extends AutoCloseable {
  void show(ServerFrame frame);

  /** The link is down: stop asking, and say why. The next frames will be those of a return. */
  void interrupted(String why);

  /** Hands the console back. */
  @Override
  default void close() {}

  /** Returns the move that a typed guess stands for: {@code ?} asks for a hint. */
  static ClientFrame move(ServerFrame.Board.Clue clue, String typed, @Nullable Integer turn) {
    return typed.equals("?")
        ? new ClientFrame.Hint(clue.direction(), clue.number(), turn)
        : new ClientFrame.Guess(clue.direction(), clue.number(), typed, turn);
  }
}
