package crossword.server.room;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredRoom;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import crossword.server.seat.RoomTimer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A room that a player opened. It fills up, plays one game at its {@link OpenTable}, and closes.
 *
 * <pre>
 * New --first JOIN--> SettingUp --puzzle read--> AtTable --game over--> Closed
 * </pre>
 *
 * It also closes when all its players have left, or when none has been connected for ten minutes.
 */
final class OpenRoom extends Room {
  private static final Duration WAIT_WHEN_EMPTY = Duration.ofMinutes(10);

  /** Before the game begins, a seat is freed as soon as its player goes, except after a restart. */
  private static final Duration WAIT_AFTER_RESTART = Duration.ofMinutes(1);

  private static final Duration LOOK_FOR_A_ROOM_EVERY = Duration.ofSeconds(1);

  private sealed interface State {}

  private record New() implements State {}

  private record SettingUp(RoomSetup setup) implements State {}

  private record AtTable(OpenTable table) implements State {}

  private record Closed() implements State {}

  private final long id;
  private final Journal journal;
  private final RoomDirectory directory;
  private final OpenRooms rooms;
  private final OpenRoomSettings settings;
  private final RoomTimer emptyTimer = new RoomTimer(loop);
  private State state = new New();

  OpenRoom(
      RoomContext context,
      RoomDirectory directory,
      OpenRooms rooms,
      OpenRoomSettings settings,
      long id,
      String code) {
    super(context, code);
    this.id = id;
    this.directory = directory;
    this.rooms = rooms;
    this.settings = settings;
    journal = context.journal();
  }

  @Override
  protected void admit(JoinRequest request) {
    if (state instanceof Closed) {
      directory.join(request);
    } else if (state instanceof AtTable at) {
      admitTo(at.table(), request);
    } else if (state instanceof SettingUp now) {
      waitFor(now.setup(), request);
    } else if (request.isSpectator()) {
      request.refuse(ErrorCode.NO_SUCH_ROOM.frame("There is no game to watch."));
    } else {
      RoomSetup setup = new RoomSetup(request, settings, loop, outbox, log, this::setupDone);
      state = new SettingUp(setup);
      attendance.add(request.connection());
      setup.start();
    }
    reportVacancy();
  }

  private void waitFor(RoomSetup setup, JoinRequest request) {
    if (request.isSpectator() || setup.hasFreeSeat()) {
      attendance.add(request.connection());
      setup.addWaiting(request);
      if (!request.isSpectator() && request.join().room() == null) {
        reportVacancy();
        moveOnWhenTired(setup, request.connection());
      }
    } else {
      sendElsewhere(request);
    }
  }

  /**
   * Sends a newcomer who has waited long enough for the opener to another room, once there is one.
   */
  private void moveOnWhenTired(RoomSetup setup, Connection connection) {
    setup
        .stillWaiting(connection)
        .ifPresent(
            request -> {
              Optional<Duration> patience = RoomSetup.patience(request, loop.now());
              if (patience.isEmpty() && rooms.hasPlaceWithoutWaiting()) {
                setup.removeWaiting(connection);
                attendance.remove(connection);
                directory.join(request);
              } else {
                loop.schedule(
                    patience.orElse(LOOK_FOR_A_ROOM_EVERY),
                    () -> moveOnWhenTired(setup, connection));
              }
            });
  }

  @Override
  protected void joinAgain(JoinRequest request) {
    if (state instanceof SettingUp now
        && now.setup().isChoosing()
        && now.setup().isOpener(request.connection())) {
      now.setup().answer(request.join());
      reportVacancy();
    } else {
      outbox.send(request.connection(), ALREADY_JOINED);
    }
  }

  private void setupDone(RoomSetup.Ready ready) {
    List<JoinRequest> waited = finishSetup();
    seat(
        createTable(
            new Change.RoomSaved(id, code, ready.players(), ready.puzzle(), Map.of(), List.of())),
        ready.opener());
    reportVacancy();
    waited.forEach(this::admit);
  }

  /** Takes those who were waiting for the opener out of the room, and returns their requests. */
  private List<JoinRequest> finishSetup() {
    List<JoinRequest> waited = state instanceof SettingUp now ? now.setup().finish() : List.of();
    waited.forEach(request -> attendance.remove(request.connection()));
    return waited;
  }

  private OpenTable createTable(Change.RoomSaved room) {
    OpenTable table =
        new OpenTable(room, settings, journal::nextId, loop, outbox, log, this::gameOver);
    state = new AtTable(table);
    return table;
  }

  private void admitTo(OpenTable table, JoinRequest request) {
    if (request.join().token() != null) {
      ownerOfToken(request, table.players())
          .ifPresent(
              player -> {
                attendance.connect(player, request);
                emptyTimer.cancel();
                table.welcomeBack(player, request.connection());
              });
    } else if (request.isSpectator()) {
      attendance.add(request.connection());
      table.addSpectator(request.connection());
    } else if (!table.hasBegun()) {
      log.out("Connection from " + request.connection().address());
      seat(table, request);
    } else if (request.join().room() == null && table.isOver()) {
      // This room closes as soon as its last move is stored, and then the server has space again.
      outbox.afterCommits(() -> retryJoin(request));
    } else {
      if (request.join().room() == null && !table.anyoneConnected() && rooms.isFull()) {
        close();
      }
      sendElsewhere(request);
    }
  }

  private void seat(OpenTable table, JoinRequest request) {
    Player player = new Player(request.join().name());
    attendance.connect(player, request);
    directory.addToken(player, this);
    emptyTimer.cancel();
    table.seat(player);
  }

  /** Sends a player for whom there is no seat to another room, unless they asked for this one. */
  private void sendElsewhere(JoinRequest request) {
    if (request.join().room() != null) {
      request.refuse(
          ErrorCode.GAME_FULL.frame("The game in room " + code + " has all its players."));
    } else {
      directory.join(request);
    }
  }

  private void retryJoin(JoinRequest request) {
    if (request.connection().isOpen()) {
      directory.join(request);
    }
  }

  @Override
  protected void clientGone(Connection connection, @Nullable Player player) {
    if (state instanceof SettingUp now && now.setup().isOpener(connection)) {
      List<JoinRequest> waited = finishSetup();
      close();
      waited.forEach(directory::join);
    } else if (state instanceof SettingUp now) {
      now.setup().removeWaiting(connection);
    } else if (state instanceof AtTable at && player != null) {
      playerGone(at.table(), player);
    } else if (state instanceof AtTable at) {
      at.table().removeSpectator(connection);
    }
    reportVacancy();
  }

  private void playerGone(OpenTable table, Player player) {
    if (player.hasLeft() || !table.hasBegun()) {
      directory.removeToken(player);
    }
    table.playerGone(player);
    if (table.everyoneLeft()) {
      close();
    } else if (!table.anyoneConnected()) {
      emptyTimer.start(WAIT_WHEN_EMPTY, this::close);
    }
  }

  /** Takes up a stored room, before the server accepts any connection. */
  void restore(StoredRoom stored) {
    OpenTable table = createTable(stored.saved());
    table
        .players()
        .filter(player -> !player.hasLeft())
        .forEach(player -> directory.addToken(player, this));
    stored.games().forEach(table::setGame);
    reportVacancy();
    loop.execute(
        () -> {
          emptyTimer.start(WAIT_WHEN_EMPTY, this::close);
          if (table.hasBegun()) {
            table.startGame();
          } else {
            loop.schedule(WAIT_AFTER_RESTART, this::freeAbsentSeats);
          }
        });
  }

  private void freeAbsentSeats() {
    if (state instanceof AtTable at && !at.table().hasBegun()) {
      at.table()
          .players()
          .filter(player -> !player.isConnected())
          .toList()
          .forEach(player -> playerGone(at.table(), player));
    }
  }

  private void gameOver() {
    if (state instanceof AtTable at) {
      at.table().sendScore(directory.endings());
    }
    // SCORE leaves only when this task ends, so a client that sees it finds the room already free.
    close();
  }

  private void close() {
    boolean scoreSent = state instanceof AtTable at && at.table().isOver();
    for (Connection connection : attendance.connections()) {
      if (!scoreSent) {
        outbox.send(connection, ErrorCode.NO_SUCH_ROOM.frame("All the players have left."));
      }
      attendance.remove(connection);
      attendance.close(connection);
    }
    if (state instanceof AtTable) {
      outbox.commit(new Change.RoomClosed(id, loop.now()));
    }
    release();
  }

  /** The room is not marked as closed in the journal, so a restart brings it back. */
  @Override
  protected void failed(ServerFrame.Problem fault) {
    finishSetup();
    release();
  }

  /** Stops the room, and gives up its code, its tokens and its place among the server's rooms. */
  private void release() {
    if (state instanceof Closed) {
      return;
    }
    if (state instanceof AtTable at) {
      at.table().stop();
      at.table().players().forEach(directory::removeToken);
    }
    state = new Closed();
    emptyTimer.cancel();
    rooms.remove(this);
    log.out(settings.maxRooms() == 1 ? "Waiting for players..." : "The room is closed.");
  }

  private void reportVacancy() {
    if (state instanceof SettingUp now) {
      rooms.setVacancy(this, now.setup().vacancy());
    } else if (state instanceof AtTable at) {
      rooms.setVacancy(this, at.table().vacancy());
    }
  }
}
