package crossword.server.room;

import crossword.server.journal.StoredPlayer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How recent games ended, by their players' tokens. It serves a player who reconnects just after
 * their room has closed, and one who asks for a rematch.
 */
public final class RecentEndings {
  public static final Duration KEPT_FOR = Duration.ofMinutes(10);
  private static final int MAX_TOKENS = 30_000;

  private final InstantSource clock;

  /** Oldest first. */
  private final Map<String, Ending> byTokenHash = new LinkedHashMap<>();

  RecentEndings(InstantSource clock) {
    this.clock = clock;
  }

  synchronized void add(Ending ending) {
    for (StoredPlayer player : ending.room().players()) {
      // A player keeps their token in a rematch, so it may be here already.
      forget(player.tokenHash());
      if (!player.left()) {
        byTokenHash.put(player.tokenHash(), ending);
      }
    }
    forgetOld();
  }

  synchronized Optional<Ending> of(String tokenHash) {
    return Optional.ofNullable(byTokenHash.get(tokenHash)).filter(ending -> !isOld(ending));
  }

  /** Returns the players of a game who have neither declined a rematch nor finished one. */
  synchronized List<StoredPlayer> playersStillAt(Ending ending) {
    return ending.room().players().stream()
        .filter(player -> ending.equals(byTokenHash.get(player.tokenHash())))
        .toList();
  }

  synchronized void forget(String tokenHash) {
    byTokenHash.remove(tokenHash);
  }

  synchronized void forgetOld() {
    Iterator<Ending> oldest = byTokenHash.values().iterator();
    while (oldest.hasNext() && (isOld(oldest.next()) || byTokenHash.size() > MAX_TOKENS)) {
      oldest.remove();
    }
  }

  private boolean isOld(Ending ending) {
    return clock.millis() >= ending.at() + KEPT_FOR.toMillis();
  }
}
