package crossword.server.room;

import crossword.protocol.ErrorCode;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredRoom;
import crossword.server.journal.StoredSeat;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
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
    stored.stream().filter(room -> room.saved().settings().isEmpty()).forEach(rooms::restore);
    directory.sendNewcomersTo(rooms::place);
  }

  private synchronized void place(JoinRequest request) {
    boolean waits = RoomSetup.patience(request, context.clock().millis()).isPresent();
    if (!withFreeSeat.isEmpty()) {
      request.sendTo(withFreeSeat.iterator().next());
    } else if (!undecided.isEmpty() && (waits || !hasPlaceWithoutWaiting())) {
      request.sendTo(undecided.iterator().next());
    } else if (!isFull()) {
      OpenRoom room = create(context.journal().nextId(), directory.newCode());
      setVacancy(room, request.join().players() == null ? Vacancy.UNDECIDED : Vacancy.FREE_SEAT);
      request.sendTo(room);
    } else if (!withNobodyConnected.isEmpty()) {
      request.sendTo(withNobodyConnected.iterator().next());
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

  private OpenRoom create(long id, String code) {
    RoomContext own = settings.maxRooms() > 1 ? context.withLogPrefix("[" + code + "] ") : context;
    OpenRoom room = new OpenRoom(own, directory, this, settings, id, code);
    all.add(room);
    directory.add(room);
    return room;
  }

  private synchronized void restore(StoredRoom stored) {
    if (!stored.closed()) {
      create(stored.saved().id(), stored.saved().code()).restore(stored);
      return;
    }
    for (StoredGame game : stored.games()) {
      Long endedAt = game.endedAt();
      if (endedAt != null) {
        List<String> names = game.saved().seats().stream().map(StoredSeat::name).toList();
        RecentEndings.Ending ending =
            new RecentEndings.Ending(
                stored.saved().code(), game.replay().progress(), names, endedAt);
        stored.saved().players().stream()
            .filter(player -> !player.left())
            .forEach(player -> directory.endings().add(player.tokenHash(), player.seat(), ending));
      }
    }
  }

  synchronized boolean isFull() {
    return all.size() >= settings.maxRooms();
  }

  synchronized void setVacancy(OpenRoom room, Vacancy vacancy) {
    keepIn(withFreeSeat, room, vacancy == Vacancy.FREE_SEAT);
    keepIn(undecided, room, vacancy == Vacancy.UNDECIDED);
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
