package crossword.server.room;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Remarks;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The directory of a server's rooms, which points each JOIN at one of them. Its monitor guards only
 * these few maps. The room decides on its own loop, and hands back a visitor that it cannot take.
 */
public final class Rooms {
  public static final Duration ENDINGS_KEPT = Duration.ofMinutes(10);
  static final ServerFrame.Problem BAD_TOKEN =
      ErrorCode.BAD_TOKEN.frame("That token holds no seat. Join as a new player.");

  /** Consonants that sound unlike each other. With no vowel, a code spells no word. */
  private static final String CODE_LETTERS = "CFHJKLMQRSWXY";

  final House house;
  final PuzzleSource puzzles;
  private final RandomGenerator random;
  private final Map<String, Room> byCode = new LinkedHashMap<>();
  private final Map<String, Room> byTokenHash = new HashMap<>();
  private final Set<Room> filling = new LinkedHashSet<>();
  private final Set<Room> empty = new LinkedHashSet<>();
  private final Farewells farewells = new Farewells();
  private boolean hosted;
  private volatile boolean stopping;

  public Rooms(House house, PuzzleSource puzzles, RandomGenerator random) {
    this.house = house;
    this.puzzles = puzzles;
    this.random = random;
    house.loops().get().scheduleWithFixedDelay(this::expireFarewells, 1, 1, MINUTES);
  }

  public synchronized void join(Visitor visitor) {
    String token = visitor.join.token();
    String code = visitor.join.room();
    Room room;
    if (token != null) {
      room = byTokenHash.get(Player.hash(token));
    } else if (code != null) {
      room = byCode.get(code.strip().toUpperCase(Locale.ROOT));
    } else {
      room = hosted || visitor.watches() ? first(byCode.values()) : withSpace();
    }
    if (room != null) {
      visitor.enter(room);
    } else if (token != null) {
      visitor.turnAway(
          farewells.framesFor(token, house.clock().millis()).orElse(new ServerFrame[] {BAD_TOKEN}));
    } else if (code != null || visitor.watches()) {
      visitor.turnAway(
          ErrorCode.NO_SUCH_ROOM.frame(
              code == null
                  ? "There is no game to watch."
                  : "There is no room " + Remarks.quote(code) + "."));
    } else {
      house.log().err("Refused " + visitor.address() + ": every room has a game.");
      visitor.turnAway(
          ErrorCode.GAME_FULL.frame(
              "Sorry, the game already has all its players. Please try again when it is over."));
    }
  }

  private @Nullable Room withSpace() {
    if (filling.isEmpty() && !full()) {
      filling.add(add(new OpenRoom(this, house.journal().nextId(), newCode())));
    }
    return first(filling.isEmpty() ? empty : filling);
  }

  private static @Nullable Room first(Collection<Room> rooms) {
    return rooms.isEmpty() ? null : rooms.iterator().next();
  }

  private <T extends Room> T add(T room) {
    byCode.put(room.code, room);
    return room;
  }

  private String newCode() {
    while (true) {
      String code =
          IntStream.range(0, byCode.size() < 10_000 ? 4 : 6)
              .mapToObj(
                  i -> String.valueOf(CODE_LETTERS.charAt(random.nextInt(CODE_LETTERS.length()))))
              .collect(joining());
      if (!byCode.containsKey(code)) {
        return code;
      }
    }
  }

  /** Brings back a stored room that a player opened or, if it has just finished, its ending. */
  public synchronized void restore(KeptRoom kept) {
    List<Change.Member> staying =
        kept.room().players().stream().filter(member -> !member.left()).toList();
    if (kept.closed()) {
      for (KeptRoom.KeptGame game : kept.games()) {
        Long endedAt = game.endedAt();
        if (endedAt != null) {
          Farewells.Farewell farewell =
              new Farewells.Farewell(kept.room().code(), game.replay(), game.game().seats());
          staying.forEach(
              member -> farewells.keep(member.tokenHash(), member.seat(), farewell, endedAt));
        }
      }
      return;
    }
    OpenRoom room = add(new OpenRoom(this, kept.room().id(), kept.room().code()));
    staying.forEach(member -> byTokenHash.put(member.tokenHash(), room));
    setFilling(room, kept.games().isEmpty());
    setEmpty(room, !kept.games().isEmpty());
    room.loop.execute(() -> room.restore(kept));
  }

  /** Makes this a server of one hosted room: a stored one, or a new one if that is null. */
  public synchronized Host host(@Nullable KeptRoom kept) {
    hosted = true;
    HostedRoom room =
        add(
            kept == null
                ? new HostedRoom(this, house.journal().nextId(), newCode())
                : new HostedRoom(this, kept.room().id(), kept.room().code()));
    if (kept != null) {
      kept.room().players().stream()
          .filter(member -> !member.left())
          .forEach(member -> byTokenHash.put(member.tokenHash(), room));
      room.loop.execute(() -> room.restore(kept));
    }
    return new Host(room);
  }

  /** From now on a closed connection changes no seat and no turn. */
  public void stop() {
    stopping = true;
  }

  boolean stopping() {
    return stopping;
  }

  /** Counts the rooms and the seats that are being held. */
  public synchronized int held() {
    return byCode.size() + byTokenHash.size();
  }

  synchronized boolean full() {
    return byCode.size() >= house.maxRooms();
  }

  synchronized void setFilling(Room room, boolean on) {
    mark(filling, room, on);
  }

  /** Marks a game that nobody is connected to. A newcomer who finds no other room ends it. */
  synchronized void setEmpty(Room room, boolean on) {
    mark(empty, room, on);
  }

  private static void mark(Set<Room> set, Room room, boolean on) {
    if (on) {
      set.add(room);
    } else {
      set.remove(room);
    }
  }

  synchronized void remember(Player player, Room room) {
    byTokenHash.put(player.tokenHash, room);
  }

  synchronized void forget(Player player) {
    byTokenHash.remove(player.tokenHash);
  }

  synchronized void keepFarewell(String tokenHash, int seat, Farewells.Farewell farewell) {
    farewells.keep(tokenHash, seat, farewell, house.clock().millis());
  }

  private synchronized void expireFarewells() {
    farewells.expire(house.clock().millis());
  }

  synchronized void free(Room room, List<Player> players) {
    if (byCode.remove(room.code, room)) {
      filling.remove(room);
      empty.remove(room);
      players.forEach(this::forget);
      room.log.out(house.maxRooms() == 1 ? "Waiting for players..." : "The room is closed.");
    }
  }
}
