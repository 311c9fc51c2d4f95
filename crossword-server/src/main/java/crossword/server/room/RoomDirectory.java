package crossword.server.room;

import crossword.server.seat.Player;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the room for each JOIN: by its token, by its code, or else the server's entrance. Any
 * thread may call it. Its lock guards only its own maps; each room decides later, on its own loop.
 */
public final class RoomDirectory {
  /** Consonants that sound unlike each other. With no vowel, a code spells no word. */
  private static final String CODE_LETTERS = "CFHJKLMQRSWXY";

  private final RandomGenerator random;
  private final Map<String, Room> byCode = new HashMap<>();
  private final Map<String, Room> byTokenHash = new HashMap<>();
  private final WrongCodes wrongCodes = new WrongCodes();
  private @Nullable Room entrance;

  public RoomDirectory(RandomGenerator random) {
    this.random = random;
  }

  /** Plugs in a kind of room. It gets each JOIN that has neither a token nor a code. */
  public synchronized void setEntrance(Room room) {
    entrance = room;
  }

  public synchronized Optional<Room> find(Arrival arrival) {
    if (arrival instanceof Arrival.WithToken seated) {
      return Optional.ofNullable(byTokenHash.get(seated.token().hash()));
    }
    String code = arrival.code();
    return Optional.ofNullable(
        code == null ? entrance : byCode.get(code.strip().toUpperCase(Locale.ROOT)));
  }

  public WrongCodes wrongCodes() {
    return wrongCodes;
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

  public synchronized void addCode(String code, Room room) {
    byCode.put(code, room);
  }

  synchronized void removeCode(String code, Room room) {
    byCode.remove(code, room);
  }

  /** From now on this player's token leads to this room. */
  public synchronized void addToken(Player player, Room room) {
    byTokenHash.put(player.tokenHash(), room);
  }

  public synchronized void removeToken(Player player) {
    byTokenHash.remove(player.tokenHash());
  }
}
