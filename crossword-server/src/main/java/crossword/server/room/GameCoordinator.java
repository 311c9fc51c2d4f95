package crossword.server.room;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import crossword.server.journal.Change;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game on its room's event loop, and guards who may end each {@link Turn}.
 *
 * <p>Only {@link #offer} is called from other threads. It checks a move against the published turn
 * and takes the permit last, so a refused move never holds it. Everything else that can end a turn
 * takes the same permit; whatever loses is looked at again when the next turn opens.
 */
final class GameCoordinator {
  private static final Duration WAIT_FOR_RETURN = Duration.ofSeconds(10);

  /** The room's part in a game. */
  interface Watcher {
    /** A turn has ended, and is not committed yet. */
    default void turnEnded(Change.TurnEnded turn) {}

    /** The last entry is finished, and that is committed. */
    void over();
  }

  private final Change.GameSaved saved;
  private final Table table;
  private final Room room;
  private final Watcher watcher;
  private final Commentary commentary;
  private final boolean teams;
  private final Alarm clock;
  private final Alarm absence;

  private volatile Turn turn;
  private volatile boolean paused;
  private Game game;
  private boolean open;
  private boolean heldByPause;
  private boolean stopped;
  private Duration timeLeft = Duration.ZERO;

  /** Takes up a game that stands after {@code turnsPlayed} turns. */
  GameCoordinator(
      Room room, Table table, Change.GameSaved saved, Game game, int turnsPlayed, Watcher watcher) {
    this.room = room;
    this.table = table;
    this.saved = saved;
    this.game = game;
    this.watcher = watcher;
    teams = table.isTeam(1);
    turn = new Turn(turnsPlayed, game);
    commentary = new Commentary(table, room.outbox, room.gameLog());
    clock = new Alarm(room.loop);
    absence = new Alarm(room.loop);
  }

  /** Called on the mover's own event loop. */
  void offer(Visitor mover, Visitor.Place place, Move move, @Nullable Integer meantFor) {
    Turn current = turn;
    ServerFrame.Problem refusal = check(current, place.seat(), move, meantFor);
    if (refusal == null && current.permit().tryAcquire()) {
      room.loop.execute(() -> play(current, place.name(), move));
    } else {
      mover.reply(refusal != null ? refusal : tooLate(meantFor));
    }
  }

  private ServerFrame.@Nullable Problem check(
      Turn current, int seat, Move move, @Nullable Integer meantFor) {
    if (meantFor == null && teams) {
      return ErrorCode.BAD_FRAME.frame("In a team, a move needs the field \"turn\".");
    }
    if (paused || (meantFor != null && meantFor != current.number())) {
      return tooLate(meantFor);
    }
    return current
        .game()
        .refusal(seat, move.label())
        .map(refused -> refused.code().frame(refused.message()))
        .orElse(null);
  }

  private ServerFrame.Problem tooLate(@Nullable Integer meantFor) {
    if (paused) {
      return ErrorCode.PAUSED.frame("The game is paused.");
    }
    return meantFor != null
        ? ErrorCode.STALE_TURN.frame("Turn " + meantFor + " is not the turn that is open.")
        : ErrorCode.NOT_YOUR_TURN.frame("That turn has just ended.");
  }

  void start() {
    table.forEachVisitor(this::place);
    commentary.start(game);
    room.outbox.then(this::openTurn);
  }

  private void openTurn() {
    if (stopped) {
      return;
    }
    if (game.over()) {
      watcher.over();
      return;
    }
    Turn next = new Turn(turn.number() + 1, game);
    open = true;
    timeLeft = Duration.ofSeconds(saved.turnSeconds());
    turn = next;
    next.permit().release();
    commentary.prompt(prompt(), next.seat());
    review();
  }

  private void play(Turn ended, String by, Move move) {
    if (!stopped
        && game.withSeats(table.seats.size()).play(ended.seat(), move)
            instanceof Outcome.Played played) {
      record(
          ended,
          by,
          move instanceof Move.Guess ? "guess" : "hint",
          move,
          played.finished(),
          played.next());
      commentary.move(ended, move, played);
      room.outbox.then(this::openTurn);
    }
  }

  /** Ends the open turn with no move, unless something else has just ended it. */
  void pass(String reason) {
    Turn ended = turn;
    if (open && (heldByPause || ended.permit().tryAcquire())) {
      record(
          ended,
          table.name(ended.seat()),
          reason,
          null,
          false,
          game.withSeats(table.seats.size()).pass());
      commentary.pass(ended, reason);
      room.outbox.then(this::openTurn);
    }
  }

  private void record(
      Turn ended, String by, String kind, @Nullable Move move, boolean finished, Game next) {
    closeTurn();
    // Those whom a stopping server has already sent away keep their turn.
    game = room.rooms.stopping() ? next : next.skipAbsent(table::connected);
    Change.TurnEnded change =
        new Change.TurnEnded(
            saved.id(),
            ended.number(),
            ended.seat(),
            by,
            kind,
            move,
            finished,
            game.seat(),
            room.now());
    room.outbox.commit(
        game.over()
            ? List.of(change, new Change.GameEnded(saved.id(), change.at()))
            : List.of(change));
    watcher.turnEnded(change);
  }

  private void closeTurn() {
    open = false;
    heldByPause = false;
    clock.cancel();
    absence.cancel();
  }

  /** Brings the open turn into line with the pause and with who is connected. */
  void review() {
    if (!open || heldByPause) {
      return;
    }
    int seat = turn.seat();
    if (paused) {
      heldByPause = turn.permit().tryAcquire();
      stopClocks();
      if (heldByPause) {
        table.tell(new ServerFrame.Pause(true));
      }
    } else if (table.connected(seat)) {
      absence.cancel();
      startClock();
    } else if (!table.anyConnected()) {
      stopClocks();
    } else if (table.expectedBack(seat)) {
      startClock();
      absence.set(WAIT_FOR_RETURN, () -> pass("left"));
    } else {
      pass("left");
    }
  }

  private void startClock() {
    if (saved.turnSeconds() > 0) {
      clock.set(timeLeft, () -> pass("timeout"));
    }
  }

  private void stopClocks() {
    timeLeft = requireNonNullElse(clock.left(), timeLeft);
    clock.cancel();
    absence.cancel();
  }

  void pause(boolean on) {
    boolean resumed = paused && !on;
    paused = on;
    if (resumed && !stopped && !game.over()) {
      table.tell(new ServerFrame.Pause(false));
    }
    if (resumed && heldByPause) {
      heldByPause = false;
      turn.permit().release();
      commentary.prompt(prompt(), turn.seat());
    }
    review();
  }

  /** Brings a returning player, a latecomer or a spectator up to date. */
  void welcome(Visitor visitor) {
    place(visitor);
    commentary.showBoard(visitor, game);
    if (open) {
      room.outbox.send(visitor, heldByPause ? new ServerFrame.Pause(true) : prompt());
    }
    review();
  }

  private void place(Visitor visitor) {
    Player player = visitor.player;
    if (player != null && !stopped) {
      int seat = table.seatOf(player);
      visitor.place = new Visitor.Place(this, seat, player.nameAt(seat));
    }
  }

  private ServerFrame.Prompt prompt() {
    if (saved.turnSeconds() == 0) {
      return ServerFrame.Prompt.guess(turn.seat(), turn.number(), null);
    }
    return ServerFrame.Prompt.guess(
        turn.seat(),
        turn.number(),
        (int) requireNonNullElse(clock.left(), timeLeft).plusMillis(999).toSeconds());
  }

  /** Ends the game where it stands. */
  void stop() {
    stopped = true;
    turn.permit().drainPermits();
    closeTurn();
    table.forEachVisitor(visitor -> visitor.place = null);
  }

  Game game() {
    return game;
  }

  Change.GameSaved saved() {
    return saved;
  }
}
