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

  private static final Duration LOOK_FOR_A_ROOM_EVERY = Duration.ofSeconds(1);

  private sealed interface State {}

  private record New() implements State {}

  private record SettingUp(RoomSetup setup) implements State {}

  private record AtTable(OpenTable table, OpenSeats seats) implements State {}

  private record Closed() implements State {}

  /** How the room was opened. It has players already if it is a rematch, or is restored. */
  private final Change.RoomSaved plan;

  private final Series series;
  private final Journal journal;
  private final RoomDirectory directory;
  private final OpenRooms rooms;
  private final OpenRoomSettings settings;
  private final RoomTimer emptyTimer = new RoomTimer(loop);
  private State state = new New();
  private volatile boolean isPrivate;

  OpenRoom(
      RoomContext context,
      RoomDirectory directory,
      OpenRooms rooms,
      OpenRoomSettings settings,
      Change.RoomSaved plan) {
    super(context, plan.code());
    this.plan = plan;
    series = Series.of(plan);
    isPrivate = series.isPrivate();
    this.directory = directory;
    this.rooms = rooms;
    this.settings = settings;
    journal = context.journal();
  }

  @Override
  protected boolean isPrivate() {
    return isPrivate;
  }

  @Override
  protected void admit(JoinRequest request) {
    if (state instanceof Closed) {
      directory.join(request);
    } else if (state instanceof AtTable at) {
      admitTo(at, request);
    } else if (state instanceof SettingUp now) {
      waitFor(now.setup(), request);
    } else if (request.isSpectator()) {
      request.refuse(ErrorCode.NO_SUCH_ROOM.frame("There is no game to watch."));
    } else {
      JoinRequest opener = series.isRematch() ? request.with(null, plan.needed()) : request;
      RoomSetup setup =
          new RoomSetup(
              opener, series.playedPuzzles(), settings, loop, outbox, log, this::setupDone);
      state = new SettingUp(setup);
      attendance.add(request.connection());
      setup.start();
    }
    seatsChanged();
  }

  private void waitFor(RoomSetup setup, JoinRequest request) {
    if (!request.takesAnyRoom() || (!isPrivate && setup.hasFreeSeat())) {
      attendance.add(request.connection());
      setup.addWaiting(request);
      if (request.takesAnyRoom()) {
        seatsChanged();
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
      isPrivate |= request.wantsPrivateRoom();
      now.setup().answer(request.join());
      seatsChanged();
    } else {
      outbox.send(request.connection(), ALREADY_JOINED);
    }
  }

  private void setupDone(RoomSetup.Ready ready) {
    List<JoinRequest> waited = finishSetup();
    Series chosen = series.isRematch() ? series : Series.first(isPrivate);
    AtTable at =
        createTable(
            new Change.RoomSaved(
                plan.id(),
                code,
                ready.players(),
                ready.puzzle(),
                chosen.settings(),
                plan.players()));
    if (series.isRematch()) {
      log.out("This is a rematch.");
      at.seats().inviteEveryone();
      attendance.remove(ready.opener().connection());
      admitTo(at, ready.opener());
    } else {
      at.seats().seatNewcomer(ready.opener());
    }
    seatsChanged();
    waited.forEach(this::admit);
  }

  /** Takes those who were waiting for the opener out of the room, and returns their requests. */
  private List<JoinRequest> finishSetup() {
    List<JoinRequest> waited = state instanceof SettingUp now ? now.setup().finish() : List.of();
    waited.forEach(request -> attendance.remove(request.connection()));
    return waited;
  }

  private AtTable createTable(Change.RoomSaved room) {
    OpenTable table =
        new OpenTable(room, settings, journal::nextId, loop, outbox, log, this::gameOver);
    AtTable at = new AtTable(table, new OpenSeats(table, this, directory, this::seatsChanged));
    state = at;
    return at;
  }

  private void admitTo(AtTable at, JoinRequest request) {
    OpenTable table = at.table();
    if (request.join().token() != null) {
      ownerOfToken(request, table.players())
          .ifPresent(player -> at.seats().tokenSent(player, request));
    } else if (request.isSpectator()) {
      attendance.add(request.connection());
      table.addSpectator(request.connection());
    } else if (request.takesAnyRoom() && table.isOver()) {
      // This room closes as soon as its last move is stored, and then the server has space again.
      outbox.afterCommits(() -> retryJoin(request));
    } else if (request.takesAnyRoom()
        && at.seats().vacancy() == Vacancy.NOBODY_CONNECTED
        && rooms.isFull()) {
      close();
      sendElsewhere(request);
    } else if ((isPrivate && request.takesAnyRoom()) || !at.seats().seatNewcomer(request)) {
      sendElsewhere(request);
    }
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
      at.seats().playerGone(player);
    } else if (state instanceof AtTable at) {
      at.table().removeSpectator(connection);
    }
    seatsChanged();
  }

  /** Takes up a stored room, before the server accepts any connection. */
  void restore(StoredRoom stored) {
    AtTable at = createTable(stored.saved());
    stored.games().forEach(at.table()::setGame);
    reportVacancy(at.seats().vacancy());
    loop.execute(
        () -> {
          if (at.table().hasBegun()) {
            at.table().startGame();
          } else {
            at.seats().waitForEveryone();
          }
          seatsChanged();
        });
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
      outbox.commit(new Change.RoomClosed(plan.id(), loop.now()));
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
      at.seats().stopTimers();
      at.table().players().forEach(directory::removeToken);
    } else {
      plan.players().stream().map(Player::new).forEach(directory::removeToken);
    }
    state = new Closed();
    emptyTimer.cancel();
    rooms.remove(this);
    log.out(settings.maxRooms() == 1 ? "Waiting for players..." : "The room is closed.");
  }

  /** Closes the room if it is deserted. Otherwise it tells the server what it has to offer. */
  private void seatsChanged() {
    if (state instanceof SettingUp now) {
      reportVacancy(series.isRematch() ? Vacancy.NONE : now.setup().vacancy());
    } else if (state instanceof AtTable at && at.seats().areDeserted()) {
      close();
    } else if (state instanceof AtTable at) {
      reportVacancy(at.seats().vacancy());
      if (at.table().anyoneConnected()) {
        emptyTimer.cancel();
      } else {
        emptyTimer.start(WAIT_WHEN_EMPTY, this::close);
      }
    }
  }

  private void reportVacancy(Vacancy vacancy) {
    rooms.setVacancy(
        this, isPrivate && vacancy != Vacancy.NOBODY_CONNECTED ? Vacancy.NONE : vacancy);
  }
}
