package crossword.server.room;

import crossword.protocol.ServerFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;
/**
 * A hosted room at one moment. It holds no answer that anyone is still looking for, and no guess.
 *
 * @param phase {@code waiting}, {@code playing} or {@code finished}
 * @param board only when everyone shares one
 */
public record HostView(String code, String phase, Mode mode, int teams, int turnSeconds, boolean paused, int round, List<Person> people,
    List<ServerFrame.Standings.Line> standings, ServerFrame.@Nullable Board board, @Nullable String turn, List<Difficulty> hardest) {

  public record Person(String name, boolean connected, @Nullable String team, boolean moving) {}

  /** How a question went, over all the tables. */
  public record Difficulty(String entry, String question, int wrong, int hints, int solved, int tables) {}
}
