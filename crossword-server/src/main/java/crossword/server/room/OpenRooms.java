package crossword.server.room;

import crossword.protocol.ErrorCode;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredPlayer;
import crossword.server.journal.StoredRoom;
import crossword.server.seat.Player;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rooms of {@code serve}. A newcomer goes to the oldest room that has a free seat, or else
 * opens a new one. A client that is slow to choose its number of players holds nobody up for long,
 * as long as there is another room. Any thread may call it.
 */
public final class OpenRooms {
  private final RoomContext context;
  private final RoomDirectory directory;
  private final OpenRoomSettings settings;
  private final Set<OpenRoom> all = new HashSet<>();
  private final Set<OpenRoom> withFreeSeat = new LinkedHashSet<>();
  private final Set<OpenRoom> undecided = new LinkedHashSet<>();
  private final Set<OpenRoom> withKeptSeat = new LinkedHashSet<>();
  private final Set<OpenRoom> withNobodyConnected = new LinkedHashSet<>();

  private OpenRooms(RoomContext context, RoomDirectory directory, OpenRoomSettings settings) {
    this.context = context;
    this.directory = directory;
    this.settings = settings;
  }

  /** Makes this a server of open rooms, and brings back those that are stored. */
  public static void install(
      RoomContext context,
      RoomDirectory directory,
      OpenRoomSettings settings,
      List<StoredRoom> stored) {
    OpenRooms rooms = new OpenRooms(context, directory, settings);
    stored.stream().filter(room -> room.saved().isOpenRoom()).forEach(rooms::restore);
    directory.sendNewcomersTo(rooms::place);
  }

  private synchronized void place(JoinRequest request) {
    String token = request.join().token();
    if (token == null) {
      placeNewcomer(request);
      return;
    }
    // Another player may have opened the rematch since the directory looked.
    String tokenHash = Player.hash(token);
    Optional<Ending> ending = directory.endings().of(tokenHash);
    if (directory.withToken(tokenHash).isPresent() || ending.isEmpty()) {
      directory.join(request);
    } else {
      openRematch(request, ending.get(), tokenHash);
    }
  }

  private void openRematch(JoinRequest request, Ending ending, String tokenHash) {
    List<StoredPlayer> players = directory.endings().playersStillAt(ending);
    String code = ending.room().code();
    if (players.stream().anyMatch(player -> directory.withToken(player.tokenHash()).isPresent())) {
      request.refuse(
          ErrorCode.GAME_FULL.frame("The others have gone on to the next game without you."));
    } else if (isFull()) {
      // Someone has taken the room meanwhile, perhaps a friend who started their client again.
      placeNewcomer(
          request.asNewcomer(
              ending.player(tokenHash).name(), Series.of(ending.room()).isPrivate()));
    } else {
      // With the same code, the link that was sent to friends still leads here.
      String freeCode = directory.withCode(code).isEmpty() ? code : directory.newCode();
      request.sendTo(create(ending.rematch(context.journal().nextId(), freeCode, players)));
    }
  }

  private void placeNewcomer(JoinRequest request) {
    boolean shares = !request.wantsPrivateRoom();
    boolean waits = RoomSetup.patience(request, context.clock().millis()).isPresent();
    if (shares && !withFreeSeat.isEmpty()) {
      request.sendTo(withFreeSeat.iterator().next());
    } else if (shares && !undecided.isEmpty() && (waits || !hasPlaceWithoutWaiting())) {
      request.sendTo(undecided.iterator().next());
    } else if (!isFull()) {
      Map<String, String> series = Series.first(!shares).settings();
      OpenRoom room =
          create(
              new Change.RoomSaved(
                  context.journal().nextId(), directory.newCode(), 0, null, series, List.of()));
      if (shares) {
        setVacancy(room, request.join().players() == null ? Vacancy.UNDECIDED : Vacancy.FREE_SEAT);
      }
      request.sendTo(room);
    } else if (!withNobodyConnected.isEmpty()) {
      request.sendTo(withNobodyConnected.iterator().next());
    } else if (shares && !withKeptSeat.isEmpty()) {
      // By the room's code, so that the room refuses a stranger, and does not hand them back.
      directory.join(request.forRoom(withKeptSeat.iterator().next().code()));
    } else {
      context.log().err("Refused " + request.connection().address() + ": every room has a game.");
      request.refuse(
          ErrorCode.GAME_FULL.frame(
              "Sorry, the game already has all its players. Please try again when it is over."));
    }
  }

  synchronized boolean hasPlaceWithoutWaiting() {
    return !withFreeSeat.isEmpty() || !isFull() || !withNobodyConnected.isEmpty();
  }

  private OpenRoom create(Change.RoomSaved plan) {
    RoomContext own =
        settings.maxRooms() > 1 ? context.withLogPrefix("[" + plan.code() + "] ") : context;
    OpenRoom room = new OpenRoom(own, directory, this, settings, plan);
    all.add(room);
    directory.add(room);
    plan.players().stream()
        .filter(player -> !player.left())
        .forEach(player -> directory.addToken(new Player(player), room));
    return room;
  }

  private synchronized void restore(StoredRoom stored) {
    if (!stored.closed()) {
      create(stored.saved()).restore(stored);
      return;
    }
    for (StoredGame game : stored.games()) {
      Long endedAt = game.endedAt();
      if (endedAt != null) {
        directory.endings().add(new Ending(stored.saved(), game.replay().progress(), endedAt));
      }
    }
  }

  synchronized boolean isFull() {
    return all.size() >= settings.maxRooms();
  }

  synchronized void setVacancy(OpenRoom room, Vacancy vacancy) {
    keepIn(withFreeSeat, room, vacancy == Vacancy.FREE_SEAT);
    keepIn(undecided, room, vacancy == Vacancy.UNDECIDED);
    keepIn(withKeptSeat, room, vacancy == Vacancy.KEPT_SEAT);
    keepIn(withNobodyConnected, room, vacancy == Vacancy.NOBODY_CONNECTED);
  }

  private static void keepIn(Set<OpenRoom> rooms, OpenRoom room, boolean wanted) {
    if (wanted) {
      rooms.add(room);
    } else {
      rooms.remove(room);
    }
  }

  synchronized void remove(OpenRoom room) {
    all.remove(room);
    setVacancy(room, Vacancy.NONE);
    directory.remove(room);
  }
}
