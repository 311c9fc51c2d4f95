package crossword.server.room;

import static java.util.concurrent.TimeUnit.MINUTES;

import crossword.protocol.ErrorCode;
import crossword.puzzle.Remarks;
import crossword.server.seat.Player;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Finds the room for each JOIN: by its token, by its room code, or else by asking whichever kind of
 * room takes this server's newcomers. Any thread may call it. Its lock guards only its own maps;
 * each room makes its decisions later, on its own loop.
 */
public final class RoomDirectory {
  /** Consonants that sound unlike each other. With no vowel, a code spells no word. */
  private static final String CODE_LETTERS = "CFHJKLMQRSWXY";

  private final RandomGenerator random;
  private final RecentEndings endings;
  private final Map<String, Room> byCode = new LinkedHashMap<>();
  private final Map<String, Room> byTokenHash = new HashMap<>();
  private volatile Consumer<JoinRequest> newcomers =
      request -> request.refuse(ErrorCode.NO_SUCH_ROOM.frame("This server has no rooms."));

  public RoomDirectory(RoomContext context, RandomGenerator random) {
    this.random = random;
    endings = new RecentEndings(context.clock());
    context.loops().get().scheduleWithFixedDelay(endings::forgetOld, 1, 1, MINUTES);
  }

  /** Plugs in a kind of room. It gets each JOIN that asks for a seat and leads to no room yet. */
  public void sendNewcomersTo(Consumer<JoinRequest> kindOfRoom) {
    newcomers = kindOfRoom;
  }

  public void join(JoinRequest request) {
    String token = request.join().token();
    String code = request.join().room();
    if (token != null) {
      withToken(Player.hash(token))
          .ifPresentOrElse(request::sendTo, () -> afterTheGame(request, token));
    } else if (code != null) {
      sendOrRefuse(request, withCode(code), "There is no room " + Remarks.quote(code) + ".");
    } else if (request.isSpectator()) {
      sendOrRefuse(request, oldestPublic(), "There is no game to watch.");
    } else {
      newcomers.accept(request);
    }
  }

  /** Answers a token that holds no seat. Its game may have ended a moment ago. */
  void afterTheGame(JoinRequest request, String token) {
    String tokenHash = Player.hash(token);
    Ending ending = endings.of(tokenHash).orElse(null);
    if (request.declinesRematch()) {
      endings.forget(tokenHash);
      request.refuse();
    } else if (ending == null) {
      request.refuse(Room.BAD_TOKEN);
    } else if (request.acceptsRematch()) {
      newcomers.accept(request);
    } else {
      request.refuse(ending.framesFor(token));
    }
  }

  private static void sendOrRefuse(JoinRequest request, Optional<Room> room, String whyNone) {
    room.ifPresentOrElse(
        request::sendTo, () -> request.refuse(ErrorCode.NO_SUCH_ROOM.frame(whyNone)));
  }

  synchronized Optional<Room> withToken(String tokenHash) {
    return Optional.ofNullable(byTokenHash.get(tokenHash));
  }

  synchronized Optional<Room> withCode(String code) {
    return Optional.ofNullable(byCode.get(code.strip().toUpperCase(Locale.ROOT)));
  }

  private synchronized Optional<Room> oldestPublic() {
    return byCode.values().stream().filter(room -> !room.isPrivate()).findFirst();
  }

  /** Returns a code that no room has at the moment. */
  public synchronized String newCode() {
    int length = byCode.size() < 10_000 ? 4 : 6;
    while (true) {
      StringBuilder code = new StringBuilder();
      while (code.length() < length) {
        code.append(CODE_LETTERS.charAt(random.nextInt(CODE_LETTERS.length())));
      }
      if (!byCode.containsKey(code.toString())) {
        return code.toString();
      }
    }
  }

  public synchronized void add(Room room) {
    byCode.put(room.code(), room);
  }

  public synchronized void remove(Room room) {
    byCode.remove(room.code(), room);
  }

  /** From now on this player's token leads to this room. */
  public synchronized void addToken(Player player, Room room) {
    byTokenHash.put(player.tokenHash(), room);
  }

  public synchronized void removeToken(Player player) {
    byTokenHash.remove(player.tokenHash());
  }

  /** Returns whether no room and no token is left. */
  public synchronized boolean isEmpty() {
    return byCode.isEmpty() && byTokenHash.isEmpty();
  }

  RecentEndings endings() {
    return endings;
  }
}
