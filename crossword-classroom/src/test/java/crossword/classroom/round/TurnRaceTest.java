package crossword.classroom.round;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Direction;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.puzzle.Label;
import crossword.server.VirtualServer;
import crossword.server.game.Move;
import crossword.server.game.Rules;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredGame;
import crossword.server.seat.Connection;
import crossword.server.seat.MoveReceiver;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.Table;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.DefaultEventLoop;
import io.netty.channel.EventLoop;
import io.netty.channel.embedded.EmbeddedChannel;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * One thread hides races, so here a guess comes from one real event loop while something else ends
 * the same turn on the room's. The two meet at a barrier, and the journal answers only when both
 * have tried. So in every round both reach the open turn's permit, and one of them must lose it.
 */
class TurnRaceTest {
  private static final int WINS_EACH = 200;
  private static final int MAX_ROUNDS = 50_000;
  private static final Move GUESS = new Move.Guess(new Label(1, Direction.ACROSS), "dog");

  enum Rival {
    TIMER,
    DISCONNECT,
    SKIP,
    PAUSE,
    TEAMMATE
  }

  /** A real loop, whose timers go off only when the test runs them. */
  private static final class HandWoundLoop extends DefaultEventLoop {
    Runnable lastTimer;

    @Override
    public io.netty.util.concurrent.ScheduledFuture<?> schedule(
        Runnable task, long delay, TimeUnit unit) {
      lastTimer = task;
      return super.schedule(() -> {}, 1, TimeUnit.DAYS);
    }
  }

  private final HandWoundLoop roomThread = new HandWoundLoop();
  private final EventLoop guesserThread = new DefaultEventLoop();
  private final Random jitter = new Random(1);

  @AfterEach
  void stopTheLoops() {
    roomThread.shutdownGracefully(0, 1, SECONDS);
    guesserThread.shutdownGracefully(0, 1, SECONDS);
  }

  @ParameterizedTest
  @EnumSource
  void exactlyOneOfAGuessAndItsRivalGetsTheTurn(Rival rival) throws Exception {
    int guessWins = 0;
    int rivalWins = 0;
    // Whoever is ahead starts a little later, so that the race stays close on any machine.
    int guessHandicap = 0;
    for (int round = 0; round < MAX_ROUNDS && Math.min(guessWins, rivalWins) < WINS_EACH; round++) {
      if (new Race(rival).guessWins(guessHandicap + jitter.nextInt(100) - 50)) {
        guessWins++;
        guessHandicap += 10;
      } else {
        rivalWins++;
        guessHandicap -= 10;
      }
    }

    assertThat(guessWins).as("races that the guess won").isGreaterThanOrEqualTo(WINS_EACH);
    assertThat(rivalWins).as("races that its rival won").isGreaterThanOrEqualTo(WINS_EACH);
  }

  private final class Race implements Journal, GameEvents {
    private final Rival rival;
    private final List<Change> written = new ArrayList<>();
    private final List<Consumer<Boolean>> unanswered = new ArrayList<>();
    private final RoomLoop loop =
        new RoomLoop(roomThread, InstantSource.system(), this::flush, fault -> fault(fault));
    private final Outbox outbox = new Outbox(this, loop, failure -> {});
    private final EmbeddedChannel bobsChannel = new EmbeddedChannel();
    private final Connection adasConnection = new Connection(new EmbeddedChannel());
    private final Player ada = new Player("Ada");
    private final AtomicInteger atBarrier = new AtomicInteger();
    private final HostedCoordinator coordinator;
    private Throwable fault;

    Race(Rival rival) {
      this.rival = rival;
      Player bob = new Player("Bob");
      ada.connect(adasConnection, null);
      bob.connect(new Connection(bobsChannel), null);
      Table table = Table.of(List.of(ada, bob));
      StoredGame game =
          StoredGame.fresh(
              new Change.GameSaved(
                  1, 1, 1, null, VirtualServer.PETS, table.storedSeats(), 30, 0, Rules.PLAIN, 1));
      coordinator = new HostedCoordinator(game, table, loop, outbox, this);
    }

    /** A positive handicap holds the guess back after the barrier, and a negative one its rival. */
    boolean guessWins(int handicap) throws Exception {
      inRoom(coordinator::start);
      bobsChannel.outboundMessages().clear();
      MoveReceiver seat = adasConnection.moveReceiver();
      java.util.concurrent.Future<Optional<ServerFrame.Problem>> offer =
          guesserThread.submit(
              () -> {
                meet(handicap);
                return seat.offer(GUESS, null, null);
              });
      inRoom(
          () -> {
            meet(-handicap);
            rivalTries(seat);
          });
      Optional<ServerFrame.Problem> refusal = offer.get(10, SECONDS);
      inRoom(() -> {});
      assertThat(heard()).as("before the commit").doesNotContain("RESULT", "PASS", "PROMPT");
      inRoom(() -> unanswered.forEach(done -> done.accept(true)));

      boolean guessWon = refusal.isEmpty();
      // These two messages are given only to a move that passed its check and found no permit.
      refusal.ifPresent(
          problem ->
              assertThat(problem.message())
                  .isIn("That turn has just ended.", "The game is paused."));
      assertThat(written)
          .as("endings of the turn")
          .hasSize(guessWon || rival != Rival.PAUSE ? 1 : 0);
      assertThat(written)
          .filteredOn(
              change -> change instanceof Change.MovePlayed played && played.move().equals(GUESS))
          .hasSize(guessWon ? 1 : 0);
      assertThat(heard()).isEqualTo(expected(guessWon));
      inRoom(coordinator::stop);
      return guessWon;
    }

    private void rivalTries(MoveReceiver seat) {
      switch (rival) {
        case TIMER -> roomThread.lastTimer.run();
        case DISCONNECT -> {
          ada.disconnect();
          coordinator.playerGone();
        }
        case SKIP -> coordinator.skip();
        case PAUSE -> coordinator.pause();
        case TEAMMATE -> seat.offer(new Move.Hint(GUESS.label()), null, null);
      }
    }

    private List<String> expected(boolean guessWon) {
      if (rival == Rival.PAUSE) {
        return guessWon ? List.of("RESULT", "BOARD", "PROMPT", "PAUSE") : List.of("PAUSE");
      }
      if (guessWon || rival == Rival.TEAMMATE) {
        return List.of(guessWon ? "RESULT" : "REVEAL", "BOARD", "PROMPT");
      }
      return List.of("PASS", "PROMPT");
    }

    /** Waits until both threads are here, and then lets the other one get ahead. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding lets the race run on a single core too.
    private void meet(int delay) {
      atBarrier.incrementAndGet();
      while (atBarrier.get() < 2) {
        Thread.yield();
      }
      for (int i = 0; i < delay; i += 10) {
        Thread.yield();
      }
    }

    /** Runs a task on the room's loop, and waits for it and for the tasks that it queues. */
    private void inRoom(Runnable task) throws Exception {
      loop.execute(task);
      roomThread.submit(() -> {}).get(10, SECONDS);
      roomThread.submit(() -> {}).get(10, SECONDS);
      assertThat(fault).isNull();
    }

    private List<String> heard() {
      return bobsChannel.outboundMessages().stream()
          .map(
              frame ->
                  FrameJson.readServerFrame(
                          ByteBufUtil.getBytes(((SharedFrame) frame).json(FrameJson::write)))
                      .orElseThrow())
          .map(VirtualServer::name)
          .toList();
    }

    private void flush() {
      outbox.flush();
    }

    private void fault(Throwable thrown) {
      fault = thrown;
    }

    @Override
    public Optional<ServerFrame.Problem> objection(Move move, Integer round) {
      return Optional.empty();
    }

    @Override
    public void recorded(Change change) {}

    @Override
    public ServerFrame marked(ServerFrame answer) {
      return answer;
    }

    @Override
    public void gameOver() {}

    @Override
    public long nextId() {
      return 1;
    }

    @Override
    public void write(List<Change> changes, Consumer<Boolean> done) {
      written.addAll(changes);
      unanswered.add(done);
    }
  }
}
