package crossword.server.play;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.log.Log;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import crossword.server.game.PassReason;
import crossword.server.game.Progress;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.Table;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game in which seats take turns, and makes sure that each {@link Turn} ends exactly once.
 *
 * <pre>
 *                    the last turn is stored
 *   BETWEEN_TURNS  -------------------------->  OPEN
 *      |     ^     &lt;--------------------------  |  ^
 *      |     |            a move or a pass      |  |
 * pause|     |resume                       pause|  |resume
 *      v     |                                  v  |
 *      PAUSING     --------------------------> PAUSED        any state --stop--> STOPPED
 *                    the last turn is stored
 * </pre>
 *
 * {@link #offer} runs on the event loop of the player's connection, so it reads only the two
 * volatile fields. Every other method runs on the room's loop.
 */
public final class GameCoordinator implements RunningGame {
  private enum State {
    /** The last turn has ended, and the next opens once that is stored. */
    BETWEEN_TURNS,
    /** The turn's permit is free, or a move that took it is on its way to the room's loop. */
    OPEN,
    /** A pause came after the turn had ended, so it takes effect when the next one opens. */
    PAUSING,
    /** The pause holds the turn's permit. */
    PAUSED,
    STOPPED
  }

  private final long gameId;
  private final Table table;
  private final RoomLoop loop;
  private final Outbox outbox;
  private final GameEvents events;
  private final Announcer announcer;
  private final TurnClock clock;
  private volatile State state = State.BETWEEN_TURNS;
  private volatile Turn turn;
  private Game game;

  /** Takes up a game after its stored turns, of which a new game has none. */
  public GameCoordinator(
      StoredGame stored, Table table, RoomLoop loop, Outbox outbox, Log log, GameEvents events) {
    this.table = table;
    this.loop = loop;
    this.outbox = outbox;
    this.events = events;
    gameId = stored.saved().id();
    game = stored.replay();
    turn = new Turn(stored.turns().size(), game);
    announcer = new Announcer(table, outbox, log, events::marked);
    stored.moves().forEach(played -> table.noteMove(played.seat(), played.player(), played.turn()));
    clock =
        new TurnClock(table, loop, Duration.ofSeconds(stored.saved().turnSeconds()), this::pass);
  }

  /** Checks a move first and takes the permit last, so that a refused move never holds it. */
  private Optional<ServerFrame.Problem> offer(
      int seat, String player, Move move, @Nullable Integer requestedTurn) {
    Turn current = turn;
    if (isPaused() || (requestedTurn != null && requestedTurn != current.number())) {
      return Optional.of(turnClosedError(requestedTurn));
    }
    Optional<Outcome.Refused> refusal = current.game().refusal(seat, move.label());
    if (refusal.isPresent()) {
      return Optional.of(refusal.get().code().frame(refusal.get().message()));
    }
    if (!current.permit().tryAcquire()) {
      return Optional.of(turnClosedError(requestedTurn));
    }
    loop.execute(() -> play(player, move));
    return Optional.empty();
  }

  private ServerFrame.Problem turnClosedError(@Nullable Integer requestedTurn) {
    if (isPaused()) {
      return ErrorCode.PAUSED.frame("The game is paused.");
    }
    return requestedTurn != null
        ? ErrorCode.STALE_TURN.frame("Turn " + requestedTurn + " is not the turn that is open.")
        : ErrorCode.NOT_YOUR_TURN.frame("That turn has just ended.");
  }

  /** Plays the move that took the permit. */
  private void play(String player, Move move) {
    if (state == State.STOPPED) {
      return;
    }
    // offer() checked the move against this same turn, so the rules cannot refuse it now.
    Outcome.Played played = (Outcome.Played) game.withSeats(table.size()).play(turn.seat(), move);
    endTurn(played.next());
    commit(
        new Change.MovePlayed(
            gameId,
            turn.number(),
            turn.seat(),
            player,
            move,
            played.verdict(),
            game.seat(),
            loop.now()));
    table.noteMove(turn.seat(), player, turn.number());
    announcer.move(turn.seat(), turn.number(), move, played.verdict(), game.progress());
    outbox.afterCommits(this::openTurn);
  }

  /** Ends the turn with no move, unless a move has just taken its permit. */
  private void pass(PassReason reason) {
    if (state == State.PAUSED || (state == State.OPEN && turn.permit().tryAcquire())) {
      endTurn(game.withSeats(table.size()).pass());
      commit(
          new Change.TurnPassed(
              gameId,
              turn.number(),
              turn.seat(),
              table.name(turn.seat()),
              reason,
              game.seat(),
              loop.now()));
      announcer.pass(turn.seat(), turn.number(), reason);
      outbox.afterCommits(this::openTurn);
    }
  }

  private void endTurn(Game next) {
    state = isPaused() ? State.PAUSING : State.BETWEEN_TURNS;
    clock.reset();
    game = next.skipAbsent(table::isConnected);
  }

  private void commit(Change.TurnEnded ended) {
    for (Change change :
        game.isOver() ? List.of(ended, new Change.GameEnded(gameId, ended.at())) : List.of(ended)) {
      outbox.commit(change);
      events.recorded(change);
    }
  }

  private void openTurn() {
    if (state == State.STOPPED) {
      return;
    }
    if (game.isOver()) {
      stop();
      events.gameOver();
      return;
    }
    turn = new Turn(turn.number() + 1, game);
    if (state == State.PAUSING) {
      state = State.PAUSED;
      announcer.prompt(prompt());
      announcer.pause(true);
    } else {
      releasePermit();
    }
  }

  private void releasePermit() {
    state = State.OPEN;
    turn.permit().release();
    announcer.prompt(prompt());
    clock.runFor(turn.seat());
  }

  private ServerFrame.Prompt prompt() {
    return ServerFrame.Prompt.guess(turn.seat(), turn.number(), clock.secondsLeft());
  }

  private boolean isPaused() {
    State now = state;
    return now == State.PAUSING || now == State.PAUSED;
  }

  @Override
  public void start() {
    table.players().forEach(this::takeMovesFrom);
    announcer.start(game.progress());
    outbox.afterCommits(this::openTurn);
  }

  private void takeMovesFrom(Player player) {
    Connection connection = player.connection();
    if (connection == null) {
      return;
    }
    int seat = table.seatOf(player);
    String name = player.nameAt(seat);
    boolean inTeam = table.hasTeams();
    // Teammates race for one turn. Without its number, the slower one would use up the next turn.
    connection.setMoveReceiver(
        (move, requestedTurn, round) ->
            inTeam && requestedTurn == null
                ? Optional.of(
                    ErrorCode.BAD_FRAME.frame("In a team, a move needs the field \"turn\"."))
                : events.objection(move, round).or(() -> offer(seat, name, move, requestedTurn)));
  }

  @Override
  public void welcome(Connection connection, @Nullable Player player) {
    if (player != null && state != State.STOPPED) {
      takeMovesFrom(player);
    }
    announcer.board(List.of(connection), game.progress());
    if (state == State.PAUSED) {
      outbox.send(connection, new ServerFrame.Pause(true));
    } else if (state == State.OPEN) {
      outbox.send(connection, prompt());
      clock.runFor(turn.seat());
    }
  }

  @Override
  public void playerGone() {
    if (state == State.OPEN) {
      clock.runFor(turn.seat());
    }
  }

  @Override
  public void skip() {
    pass(PassReason.SKIPPED);
  }

  @Override
  public void pause() {
    if (state == State.OPEN || state == State.BETWEEN_TURNS) {
      // The state changes first, so that a move which finds no permit is told about the pause.
      state = State.PAUSING;
      clock.stop();
      if (turn.permit().tryAcquire()) {
        state = State.PAUSED;
        announcer.pause(true);
      }
    }
  }

  @Override
  public void resume() {
    if (state == State.PAUSED) {
      announcer.pause(false);
      releasePermit();
    } else if (state == State.PAUSING) {
      announcer.pause(false);
      state = State.BETWEEN_TURNS;
    }
  }

  @Override
  public void stop() {
    state = State.STOPPED;
    turn.permit().drainPermits();
    clock.stop();
    table.audience().forEach(connection -> connection.setMoveReceiver(null));
  }

  @Override
  public Progress progress() {
    return game.progress();
  }

  @Override
  public boolean awaits(int seat) {
    return state != State.STOPPED && game.seat() == seat;
  }
}
