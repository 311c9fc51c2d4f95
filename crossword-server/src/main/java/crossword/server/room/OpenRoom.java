package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Puzzle;
import crossword.server.game.Game;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room that a player opened: it fills, plays one game at one table, and is gone. */
final class OpenRoom extends Room implements GameCoordinator.Watcher {
  private static final Duration WAIT_WHEN_EMPTY = Duration.ofMinutes(10);

  /** For a game that has not begun. Any other absence frees such a seat at once. */
  private static final Duration SEATS_KEPT_AFTER_RESTART = Duration.ofMinutes(1);

  private final Table table = new Table(outbox);
  private final Alarm emptiness = new Alarm(loop);
  private @Nullable Opening opening;
  private @Nullable Puzzle puzzle;
  private @Nullable GameCoordinator coordinator;
  private int needed;
  private boolean closed;

  OpenRoom(Rooms rooms, long id, String code) {
    super(rooms, id, code);
  }

  @Override
  void admit(Visitor visitor) {
    if (closed) {
      rooms.join(visitor);
    } else if (visitor.join.token() != null) {
      owner(visitor, players()).ifPresent(player -> welcomeBack(player, visitor));
    } else if (puzzle == null && opening == null) {
      opening = new Opening(this, visitor);
      opening.start();
    } else if (opening != null) {
      if (!opening.queue(visitor)) {
        passOn(visitor);
      }
    } else if (visitor.watches()) {
      present.add(visitor);
      table.spectators.add(visitor);
      outbox.send(visitor, lobby(visitor, roster()));
      catchUp(visitor);
    } else if (coordinator == null) {
      log.out("Connection from " + visitor.address());
      seat(visitor);
    } else {
      passOn(visitor);
    }
  }

  private void passOn(Visitor visitor) {
    if (visitor.join.room() != null) {
      visitor.turnAway(
          ErrorCode.GAME_FULL.frame("The game in room " + code + " has all its players."));
      return;
    }
    if (finished()) {
      // The room frees itself as soon as the last move is committed.
      outbox.then(() -> rooms.join(visitor));
      return;
    }
    if (coordinator != null && !table.anyConnected() && rooms.full()) {
      close();
    }
    rooms.join(visitor);
  }

  @Override
  void joinAgain(Visitor visitor, ClientFrame.Join again) {
    if (opening != null) {
      opening.answer(visitor, again);
    } else {
      outbox.send(visitor, alreadyJoined());
    }
  }

  void opened(Puzzle picked, int players, Visitor opener) {
    opening = null;
    puzzle = picked;
    needed = players;
    seat(opener);
  }

  private void seat(Visitor visitor) {
    Player player = new Player(visitor, visitor.join.name());
    attach(player, visitor);
    table.seats.add(Table.Seat.of(player));
    rooms.remember(player, this);
    emptiness.cancel();
    boolean full = table.seats.size() == needed;
    rooms.setFilling(this, !full);
    if (full) {
      begin();
      return;
    }
    if (table.seats.size() > 1) {
      log.out("Waiting for player " + (table.seats.size() + 1) + ".");
    }
    outbox.commit(List.of(saved()));
    sendLobby();
  }

  private void begin() {
    log.out("Game can now begin.");
    Change.GameSaved game =
        new Change.GameSaved(
            rooms.house.journal().nextId(),
            id,
            1,
            requireNonNull(puzzle),
            table.names(),
            rooms.house.turnSeconds(),
            now());
    coordinator =
        new GameCoordinator(this, table, game, Game.start(game.puzzle(), needed), 0, this);
    outbox.commit(List.of(saved(), game));
    sendLobby();
    coordinator.start();
  }

  private void welcomeBack(Player player, Visitor visitor) {
    attach(player, visitor);
    log.out(table.name(table.seatOf(player)) + " is back.");
    emptiness.cancel();
    rooms.setEmpty(this, false);
    sendLobby();
    catchUp(visitor);
  }

  private void catchUp(Visitor visitor) {
    if (coordinator != null) {
      coordinator.welcome(visitor);
    }
  }

  @Override
  void parted(Visitor visitor, @Nullable Player player) {
    table.spectators.remove(visitor);
    if (opening != null) {
      opening.parted(visitor);
    } else if (player != null && !closed) {
      log.out(table.name(table.seatOf(player)) + " has left.");
      unseat(player);
    }
  }

  private void unseat(Player player) {
    if (coordinator == null) {
      table.seats.remove(table.seatOf(player) - 1);
    }
    if (coordinator == null || player.left) {
      rooms.forget(player);
      outbox.commit(List.of(saved()));
    }
    if (finished()) {
      return;
    }
    if (players().allMatch(each -> each.left)) {
      close();
      return;
    }
    sendLobby();
    if (coordinator == null) {
      log.out("Waiting for player " + (table.seats.size() + 1) + ".");
    } else {
      coordinator.review();
    }
    if (!table.anyConnected()) {
      awaitReturn();
    }
  }

  private void awaitReturn() {
    if (coordinator != null) {
      rooms.setEmpty(this, true);
    }
    emptiness.set(WAIT_WHEN_EMPTY, this::close);
  }

  /** Takes up a stored room, with everyone still to come back. */
  void restore(KeptRoom kept) {
    puzzle = kept.room().puzzle();
    needed = kept.room().needed();
    kept.room().players().forEach(member -> table.seats.add(Table.Seat.of(new Player(member))));
    for (KeptRoom.KeptGame game : kept.games()) {
      coordinator =
          new GameCoordinator(this, table, game.game(), game.replay(), game.turns().size(), this);
    }
    awaitReturn();
    if (coordinator != null) {
      coordinator.start();
    } else {
      loop.schedule(SEATS_KEPT_AFTER_RESTART, this::freeAbsentSeats);
    }
  }

  private void freeAbsentSeats() {
    if (coordinator == null && !closed) {
      players().filter(player -> !player.connected()).toList().forEach(this::unseat);
    }
  }

  @Override
  public void over() {
    Game game = requireNonNull(coordinator).game();
    log.out("The game has concluded.");
    log.out("Sending scores.");
    Farewells.Farewell farewell = new Farewells.Farewell(code, game, table.names());
    table.tell(farewell.score());
    players()
        .filter(player -> !player.left)
        .forEach(player -> rooms.keepFarewell(player.tokenHash, table.seatOf(player), farewell));
    // The frames leave when this task ends, so the room is free before anyone sees SCORE.
    close();
  }

  private boolean finished() {
    return coordinator != null && coordinator.game().over();
  }

  /** Frees the room, and closes whoever is still in it. */
  void close() {
    halt();
    for (Visitor visitor : List.copyOf(present)) {
      if (!finished() && visitor.watches()) {
        outbox.send(visitor, ErrorCode.NO_SUCH_ROOM.frame("All the players have left."));
      }
      part(visitor, false);
    }
    if (puzzle != null) {
      outbox.commit(List.of(new Change.RoomClosed(id, now())));
    }
  }

  @Override
  void halt() {
    closed = true;
    opening = null;
    emptiness.cancel();
    if (coordinator != null) {
      coordinator.stop();
    }
    rooms.free(this, players().toList());
  }

  private Stream<Player> players() {
    return table.seats.stream().flatMap(seat -> seat.members().stream());
  }

  private Change.RoomSaved saved() {
    long game = coordinator == null ? 0 : coordinator.saved().id();
    return new Change.RoomSaved(
        id,
        code,
        needed,
        puzzle,
        null,
        players().map(player -> player.saved(game, table.seatOf(player))).toList());
  }

  private List<ServerFrame.Lobby.Seat> roster() {
    return table.roster(seat -> coordinator == null ? 0 : coordinator.game().points(seat), true);
  }

  private void sendLobby() {
    List<ServerFrame.Lobby.Seat> roster = roster();
    table.forEachVisitor(visitor -> outbox.send(visitor, lobby(visitor, roster)));
  }

  private ServerFrame.Lobby lobby(Visitor visitor, List<ServerFrame.Lobby.Seat> roster) {
    Player player = visitor.player;
    return new ServerFrame.Lobby(
        code,
        player == null ? null : table.seatOf(player),
        player == null ? null : player.token,
        needed,
        roster,
        rooms.house.maxRooms() > 1 ? true : null,
        null);
  }
}
