package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.puzzle.Puzzle;
import crossword.runtime.log.Log;
import crossword.server.game.Progress;
import crossword.server.game.Rules;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredPlayer;
import crossword.server.journal.StoredSeat;
import crossword.server.play.GameCoordinator;
import crossword.server.play.GameEvents;
import crossword.server.play.GameFrames;
import crossword.server.play.RunningGame;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Player;
import crossword.server.seat.RoomLoop;
import crossword.server.seat.Table;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The table of an open room, from its first seat to its SCORE. It begins the game when the last
 * seat is taken, and keeps the journal and everyone's LOBBY up to date.
 */
final class OpenTable {
  private record BegunGame(RunningGame running, Change.GameSaved saved) {}

  private final long roomId;
  private final String code;
  private final int needed;
  private final Puzzle puzzle;
  private final OpenRoomSettings settings;
  private final LongSupplier newId;
  private final RoomLoop loop;
  private final Outbox outbox;
  private final Log log;
  private final GameEvents events;
  private final Table table;
  private @Nullable BegunGame game;

  OpenTable(
      Change.RoomSaved room,
      OpenRoomSettings settings,
      LongSupplier newId,
      RoomLoop loop,
      Outbox outbox,
      Log log,
      GameEvents events) {
    this.settings = settings;
    this.newId = newId;
    this.loop = loop;
    this.outbox = outbox;
    this.log = log;
    this.events = events;
    roomId = room.id();
    code = room.code();
    needed = room.needed();
    puzzle = requireNonNull(room.puzzle());
    table = Table.of(room.players().stream().map(Player::new).toList());
  }

  void seat(Player player) {
    table.addSeat(player);
    if (table.size() < needed) {
      if (table.size() > 1) {
        logWaiting();
      }
      save();
      sendLobby(table.audience());
      return;
    }
    log.out("Game can now begin.");
    Change.GameSaved saved =
        new Change.GameSaved(
            newId.getAsLong(),
            roomId,
            1,
            null,
            puzzle,
            table.storedSeats(),
            settings.turnSeconds(),
            loop.now(),
            Rules.PLAIN);
    setGame(StoredGame.fresh(saved));
    save();
    outbox.commit(saved);
    sendLobby(table.audience());
    startGame();
  }

  void setGame(StoredGame stored) {
    game =
        new BegunGame(
            new GameCoordinator(stored, table, loop, outbox, log, events), stored.saved());
  }

  void startGame() {
    requireNonNull(game).running().start();
  }

  void welcomeBack(Player player, Connection connection) {
    log.out(table.name(table.seatOf(player)) + " is back.");
    sendLobby(table.audience());
    if (game != null) {
      game.running().welcome(connection, player);
    }
  }

  void addSpectator(Connection spectator) {
    table.addSpectator(spectator);
    sendLobby(List.of(spectator));
    if (game != null) {
      game.running().welcome(spectator, null);
    }
  }

  void removeSpectator(Connection spectator) {
    table.removeSpectator(spectator);
  }

  /** Before the game begins, the seat is freed. Afterwards it stays, with its points. */
  void playerGone(Player player) {
    int seat = table.seatOf(player);
    String name = table.name(seat);
    log.out(name + " has left.");
    if (game == null) {
      table.removeSeat(player);
      save();
    } else if (player.hasLeft()) {
      save();
      if (!isOver()) {
        game =
            new BegunGame(
                game.running(), game.saved().withPlayer(seat, name, name, StoredSeat.Status.LEFT));
        outbox.commit(game.saved());
      }
    }
    if (isOver() || everyoneLeft()) {
      return;
    }
    sendLobby(table.audience());
    if (game == null) {
      logWaiting();
    } else {
      game.running().playerGone();
    }
  }

  /** Sends SCORE, and leaves the ending for players who are not connected just now. */
  void sendScore(RecentEndings endings) {
    log.out("The game has concluded.");
    log.out("Sending scores.");
    Progress progress = requireNonNull(game).running().progress();
    RecentEndings.Ending ending =
        new RecentEndings.Ending(code, progress, table.names(), loop.now());
    table
        .players()
        .filter(player -> !player.hasLeft())
        .forEach(player -> endings.add(player.tokenHash(), table.seatOf(player), ending));
    outbox.broadcast(
        table.audience(), new SharedFrame(GameFrames.finalScore(progress, ending.names())));
  }

  void stop() {
    if (game != null) {
      game.running().stop();
    }
  }

  Stream<Player> players() {
    return table.players();
  }

  boolean anyoneConnected() {
    return table.anyoneConnected();
  }

  boolean hasBegun() {
    return game != null;
  }

  boolean isOver() {
    return game != null && game.running().progress().isComplete();
  }

  /** Returns whether everyone has left for good before the game was over. */
  boolean everyoneLeft() {
    return !isOver() && table.players().allMatch(Player::hasLeft);
  }

  Vacancy vacancy() {
    if (game == null) {
      return Vacancy.FREE_SEAT;
    }
    return table.anyoneConnected() ? Vacancy.NONE : Vacancy.NOBODY_CONNECTED;
  }

  private void logWaiting() {
    log.out("Waiting for player " + (table.size() + 1) + ".");
  }

  private void save() {
    long gameId = game == null ? 0 : game.saved().id();
    List<StoredPlayer> players =
        table.players().map(player -> player.stored(gameId, table.seatOf(player))).toList();
    outbox.commit(new Change.RoomSaved(roomId, code, needed, puzzle, Map.of(), players));
  }

  private void sendLobby(List<Connection> receivers) {
    List<ServerFrame.Lobby.Seat> roster =
        table.roster(seat -> game == null ? 0 : game.running().progress().points(seat), true);
    Boolean invite = settings.maxRooms() > 1 ? true : null;
    for (Connection connection : receivers) {
      Player player = table.playerOn(connection);
      outbox.send(
          connection,
          player == null
              ? new ServerFrame.Lobby(code, null, null, needed, roster, invite, null)
              : new ServerFrame.Lobby(
                  code,
                  table.seatOf(player),
                  player.token(),
                  needed,
                  roster,
                  invite,
                  null,
                  table.latestMove(player),
                  null,
                  null,
                  null));
    }
  }
}
