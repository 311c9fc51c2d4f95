package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Puzzle;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.RoomTimer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The first moments of an open room. Its first client, the opener, says how many will play, and
 * then a puzzle is read. Clients that come meanwhile wait here.
 */
final class RoomSetup {
  /** All that the room needs to start seating players. */
  record Ready(JoinRequest opener, int players, Puzzle puzzle) {}

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

  private final List<Integer> playedPuzzles;
  private final OpenRoomSettings settings;
  private final RoomLoop loop;
  private final Outbox outbox;
  private final Log log;
  private final Consumer<Ready> whenReady;
  private final RoomTimer answerDeadline;
  private final Map<Connection, JoinRequest> waiting = new LinkedHashMap<>();
  private JoinRequest opener;

  /** 0 until the opener has chosen. */
  private int players;

  private int waitingForSeats;
  private boolean finished;

  RoomSetup(
      JoinRequest opener,
      List<Integer> playedPuzzles,
      OpenRoomSettings settings,
      RoomLoop loop,
      Outbox outbox,
      Log log,
      Consumer<Ready> whenReady) {
    this.opener = opener;
    this.playedPuzzles = playedPuzzles;
    this.settings = settings;
    this.loop = loop;
    this.outbox = outbox;
    this.log = log;
    this.whenReady = whenReady;
    answerDeadline = new RoomTimer(loop);
  }

  void start() {
    log.out("Connection from " + opener.connection().address());
    String tooSlow = "No number of players came within " + Limits.TO_JOIN.toSeconds() + " seconds.";
    answerDeadline.start(
        Limits.TO_JOIN, () -> opener.link().reply(ErrorCode.TIMEOUT.frame(tooSlow)));
    if (opener.join().players() == null) {
      outbox.send(opener.connection(), ServerFrame.Prompt.players(settings.maxPlayers()));
    } else {
      answer(opener.join());
    }
  }

  boolean isOpener(Connection connection) {
    return connection.equals(opener.connection());
  }

  boolean isChoosing() {
    return players == 0;
  }

  /** Takes the opener's answer. It may leave out what their first JOIN already said. */
  void answer(ClientFrame.Join join) {
    Integer chosen = join.players();
    if (chosen == null || chosen < 1 || chosen > settings.maxPlayers()) {
      outbox.send(
          opener.connection(),
          ErrorCode.BAD_PLAYERS.frame(
              "The number of players must be from 1 to " + settings.maxPlayers() + "."));
      return;
    }
    answerDeadline.cancel();
    players = chosen;
    if (join.name() != null) {
      opener = opener.with(join.name(), chosen);
    }
    if (join.deltas() != null) {
      opener.connection().setWantsDeltas(join.deltas());
    }
    log.out("Number of players: " + players);
    if (players > 1) {
      log.out("Waiting for player 2.");
    }
    log.out("Reading random game file.");
    settings
        .puzzles()
        .apply(playedPuzzles)
        .whenComplete((puzzle, fault) -> loop.execute(() -> puzzleRead(puzzle, fault)));
  }

  private void puzzleRead(@Nullable Puzzle puzzle, @Nullable Throwable fault) {
    if (finished) {
      return;
    }
    if (puzzle != null) {
      log.out("File read successfully.");
      whenReady.accept(new Ready(opener, players, puzzle));
      return;
    }
    Throwable cause = fault instanceof CompletionException ? fault.getCause() : fault;
    String why = cause == null ? "No puzzle was found." : String.valueOf(cause.getMessage());
    log.err(why);
    opener.link().reply(ErrorCode.NO_PUZZLE.frame(why));
  }

  /** Returns whether one more player could still get a seat. */
  boolean hasFreeSeat() {
    return isChoosing() || 1 + waitingForSeats < players;
  }

  Vacancy vacancy() {
    if (isChoosing()) {
      return Vacancy.UNDECIDED;
    }
    return hasFreeSeat() ? Vacancy.FREE_SEAT : Vacancy.NONE;
  }

  void addWaiting(JoinRequest request) {
    waiting.put(request.connection(), request.waiting(loop.now()));
    waitingForSeats += request.isSpectator() ? 0 : 1;
  }

  /**
   * Returns how much longer a newcomer will wait for someone else's choice, or nothing if they
   * would rather have another room. One who has chosen a number themselves does not wait at all.
   */
  static Optional<Duration> patience(JoinRequest request, long now) {
    long left = request.waitingSince().orElse(now) + LONGEST_WAIT.toMillis() - now;
    return request.join().players() != null || left <= 0
        ? Optional.empty()
        : Optional.of(Duration.ofMillis(left));
  }

  /** Returns the request of a client that is still waiting for the opener to choose. */
  Optional<JoinRequest> stillWaiting(Connection connection) {
    return finished || !isChoosing()
        ? Optional.empty()
        : Optional.ofNullable(waiting.get(connection));
  }

  void removeWaiting(Connection connection) {
    JoinRequest removed = waiting.remove(connection);
    waitingForSeats -= removed == null || removed.isSpectator() ? 0 : 1;
  }

  /** Ends the setup, and returns those who waited, in the order that they came. */
  List<JoinRequest> finish() {
    finished = true;
    answerDeadline.cancel();
    return List.copyOf(waiting.values());
  }
}
