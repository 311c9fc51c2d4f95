package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.server.game.Move;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import crossword.server.journal.Standing;
import crossword.server.view.GameFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One table of a hosted round, with its game and its tallies. */
final class Match implements GameCoordinator.Watcher {
  final Table table;
  final GameCoordinator coordinator;
  final List<Change.TurnEnded> moves = new ArrayList<>();
  private final HostedRoom room;
  boolean ended;

  Match(HostedRoom room, Table table, KeptRoom.KeptGame kept) {
    this.room = room;
    this.table = table;
    coordinator =
        new GameCoordinator(room, table, kept.game(), kept.replay(), kept.turns().size(), this);
    moves.addAll(kept.turns());
    ended = kept.endedAt() != null;
  }

  @Override
  public void turnEnded(Change.TurnEnded turn) {
    moves.add(turn);
    if (turn.finished() || turn.move() instanceof Move.Hint) {
      room.newsSoon();
    }
  }

  @Override
  public void over() {
    end();
    room.newsSoon();
  }

  void end() {
    if (!ended) {
      ended = true;
      coordinator.stop();
      room.outbox.commit(List.of(new Change.GameEnded(coordinator.saved().id(), room.now())));
      table.tell(score());
    }
  }

  boolean running() {
    return !ended && IntStream.rangeClosed(1, table.seats.size()).anyMatch(this::occupied);
  }

  boolean occupied(int seat) {
    return table.seats.get(seat - 1).members().stream().anyMatch(member -> !member.left);
  }

  ServerFrame.Score score() {
    return GameFrames.score(coordinator.game(), table.names(), true);
  }

  Change.GameSaved saved() {
    Change.GameSaved game = coordinator.saved();
    return new Change.GameSaved(
        game.id(),
        game.room(),
        game.round(),
        game.puzzle(),
        table.names(),
        game.turnSeconds(),
        game.startedAt());
  }

  Standing standing(int seat) {
    return Standing.of(seat, moves, coordinator.saved().startedAt());
  }

  void welcome(Visitor visitor) {
    coordinator.welcome(visitor);
    if (ended) {
      room.outbox.send(visitor, score());
    }
  }
}
