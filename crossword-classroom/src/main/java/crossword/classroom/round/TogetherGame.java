package crossword.classroom.round;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.server.game.Move;
import crossword.server.game.Progress;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.play.GameFrames;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game with no turns: every seat may move at any time, and the first right answer takes the
 * entry.
 *
 * <p>It needs no permit. A connection's loop only queues the move, and the room's loop checks it
 * and plays it in one step, so of two right answers the second finds the entry solved. Each seat
 * counts its own turns, which is what makes a move that is sent twice count once.
 */
final class TogetherGame implements RunningGame {
  private enum State {
    PLAYING,
    PAUSED,
    STOPPED
  }

  private final long gameId;
  private final Table table;
  private final RoomLoop loop;
  private final Outbox outbox;
  private final GameEvents events;
  private final Map<Integer, Integer> movesBySeat = new HashMap<>();
  private int moves;
  private Progress progress;
  private State state = State.PLAYING;
  private boolean started;

  TogetherGame(StoredGame stored, Table table, RoomLoop loop, Outbox outbox, GameEvents events) {
    this.table = table;
    this.loop = loop;
    this.outbox = outbox;
    this.events = events;
    gameId = stored.saved().id();
    progress = stored.replay().progress();
    stored.moves().forEach(played -> count(played.seat(), played.player()));
  }

  private void count(int seat, String player) {
    moves++;
    table.noteMove(seat, player, movesBySeat.merge(seat, 1, Integer::sum));
  }

  private int openTurn(int seat) {
    return movesBySeat.getOrDefault(seat, 0) + 1;
  }

  @Override
  public void start() {
    started = true;
    outbox.broadcast(table.audience(), GameFrames.sharedBoard(progress));
    for (Player player : table.players().toList()) {
      takeMovesFrom(player);
      tellWhatIsNext(player);
    }
  }

  @Override
  public void welcome(Connection connection, @Nullable Player player) {
    outbox.send(connection, GameFrames.board(progress));
    if (player != null) {
      takeMovesFrom(player);
      tellWhatIsNext(player);
    }
  }

  private void takeMovesFrom(Player player) {
    Connection connection = player.connection();
    if (connection != null) {
      connection.setMoveReceiver(
          (move, turn, round) -> {
            loop.execute(() -> consider(player, connection, move, turn, round));
            return Optional.empty();
          });
    }
  }

  private void tellWhatIsNext(Player player) {
    Connection connection = player.connection();
    int seat = table.seatOf(player);
    if (connection != null && state != State.STOPPED) {
      outbox.send(
          connection,
          state == State.PAUSED
              ? new ServerFrame.Pause(true)
              : ServerFrame.Prompt.guess(seat, openTurn(seat), null));
    }
  }

  private void consider(
      Player player, Connection from, Move move, @Nullable Integer turn, @Nullable Integer round) {
    // The host may have removed the player while the move waited.
    if (from.equals(player.connection())) {
      events
          .objection(move, round)
          .or(() -> refusal(table.seatOf(player), move, turn))
          .ifPresentOrElse(problem -> outbox.send(from, problem), () -> play(player, move));
    }
  }

  private Optional<ServerFrame.Problem> refusal(int seat, Move move, @Nullable Integer turn) {
    if (state == State.PAUSED) {
      return Optional.of(ErrorCode.PAUSED.frame("The game is paused."));
    }
    if (turn != null && turn != openTurn(seat)) {
      return Optional.of(
          ErrorCode.STALE_TURN.frame("Turn " + turn + " is not the turn that is open."));
    }
    return progress
        .refusal(move.label())
        .map(refused -> refused.code().frame(refused.message()))
        .or(
            () ->
                state == State.STOPPED
                    ? Optional.of(ErrorCode.UNEXPECTED_FRAME.frame("The round is over."))
                    : Optional.empty());
  }

  private void play(Player player, Move move) {
    int seat = table.seatOf(player);
    int turn = openTurn(seat);
    Verdict verdict = progress.judge(move);
    progress = progress.after(seat, move.label(), verdict);
    count(seat, table.name(seat));
    commit(
        new Change.MovePlayed(
            gameId, moves, seat, table.name(seat), move, verdict, seat, loop.now()));
    if (progress.isComplete()) {
      commit(new Change.GameEnded(gameId, loop.now()));
      stop();
    }
    // A wrong guess changes nothing for the others, and is the guesser's own affair.
    List<Player> told = verdict == Verdict.WRONG ? List.of(player) : table.players().toList();
    announce(told, events.marked(GameFrames.move(seat, turn, move, verdict, progress)));
    tellWhatIsNext(player);
    if (progress.isComplete()) {
      outbox.afterCommits(events::gameOver);
    }
  }

  private void commit(Change change) {
    outbox.commit(change);
    events.recorded(change);
  }

  private void announce(List<Player> players, ServerFrame answer) {
    List<Connection> all =
        players.stream().flatMap(player -> Stream.ofNullable(player.connection())).toList();
    outbox.broadcast(all, new SharedFrame(answer));
    outbox.broadcast(
        all.stream().filter(to -> !to.wantsDeltas()).toList(), GameFrames.sharedBoard(progress));
  }

  @Override
  public void pause() {
    if (state == State.PLAYING) {
      state = State.PAUSED;
      if (started) {
        table.players().forEach(this::tellWhatIsNext);
      }
    }
  }

  @Override
  public void resume() {
    if (state == State.PAUSED) {
      state = State.PLAYING;
      outbox.broadcast(table.audience(), new SharedFrame(new ServerFrame.Pause(false)));
      table.players().forEach(this::tellWhatIsNext);
    }
  }

  @Override
  public void stop() {
    state = State.STOPPED;
  }

  /** Nobody is waited for, so an absence changes nothing. */
  @Override
  public void playerGone() {}

  @Override
  public void skip() {}

  @Override
  public boolean awaits(int seat) {
    return false;
  }

  @Override
  public Progress progress() {
    return progress;
  }
}
