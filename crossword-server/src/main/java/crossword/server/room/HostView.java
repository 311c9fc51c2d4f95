package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.server.view.GameFrames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hosted room at one moment. It holds no answer that anyone is still looking for, and no guess.
 *
 * @param phase {@code waiting}, {@code playing} or {@code finished}
 * @param board only when everyone shares one
 */
public record HostView(
    String code,
    String phase,
    Mode mode,
    int teams,
    int turnSeconds,
    boolean paused,
    int round,
    List<Person> people,
    List<ServerFrame.Standings.Leader> standings,
    ServerFrame.@Nullable Board board,
    @Nullable String turn,
    List<Difficulty> hardest) {

  public record Person(String name, boolean connected, @Nullable String team, boolean moving) {}

  /** How a question went, over all the tables. */
  public record Difficulty(
      String entry, String question, int wrong, int hints, int solved, int tables) {}

  static HostView of(HostedRoom room) {
    Round round = room.round;
    Hosting hosting = room.hosting;
    Match shared = room.shared();
    List<Person> people =
        room.staying()
            .map(
                player -> {
                  Match match = room.matchOf(player);
                  int seat = match == null ? 0 : match.table.seatOf(player);
                  return new Person(
                      player.nameAt(0),
                      player.connected(),
                      shared != null && seat > 0 ? shared.table.name(seat) : null,
                      match != null && !match.ended && match.coordinator.game().seat() == seat);
                })
            .toList();
    return new HostView(
        room.code,
        round == null ? "waiting" : round.running() ? "playing" : "finished",
        hosting.mode,
        hosting.teams,
        hosting.turnSeconds,
        hosting.paused,
        hosting.round,
        people,
        round == null
            ? List.of()
            : round.tally().standings().stream().map(Tally.Ranked::line).toList(),
        shared == null ? null : GameFrames.board(shared.coordinator.game()),
        shared == null ? null : shared.table.name(shared.coordinator.game().seat()),
        round == null ? List.of() : round.tally().hardest());
  }
}
