package crossword.server.room;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Slows down whoever tries one room code after another. An address may be wrong ten times, and then
 * once in six seconds, so that all codes of four letters take two days. Any thread may call this.
 */
public final class WrongCodes {

  private static final long EACH_COSTS = Duration.ofSeconds(6).toNanos();
  private static final int FREE = 10;
  private static final int MOST_ADDRESSES = 10_000;

  /** By address, the time at which its wrong codes are paid off. The longest quiet comes first. */
  private final Map<String, Long> paidOffAt = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * Returns how long an address must wait. Until then even a right code is refused, or it would
   * tell.
   */
  public synchronized Duration waitFor(String address, long nanos) {
    return Duration.ofNanos(Math.max(0, debt(address, nanos) - (FREE - 1) * EACH_COSTS));
  }

  public synchronized void count(String address, long nanos) {
    paidOffAt.put(address, nanos + debt(address, nanos) + EACH_COSTS);
    if (paidOffAt.size() > MOST_ADDRESSES) {
      paidOffAt.remove(paidOffAt.keySet().iterator().next());
    }
  }

  private long debt(String address, long nanos) {
    return Math.max(0, paidOffAt.getOrDefault(address, nanos) - nanos);
  }
}
