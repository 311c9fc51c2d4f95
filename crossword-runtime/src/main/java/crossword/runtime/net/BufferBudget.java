package crossword.runtime.net;

import static java.util.Objects.requireNonNullElse;

import crossword.runtime.log.Log;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Limits the bytes that all of a server's connections hold together: output that a client has not
 * read, and input that is not yet a whole message. A limit for each connection is not enough,
 * because thousands of connections can each stay just under it.
 *
 * <p>When the total passes the budget, the connections that hold most are dropped until a quarter
 * of it is free again. A client that reads its frames and sends whole ones holds nothing.
 */
public final class BufferBudget {
  private final long budget;
  private final Log log;

  /** The bytes of each connection that holds any and has not been dropped. */
  private final Map<BufferGuard, Long> holders = new HashMap<>();

  private long held;

  /** The bytes of connections that have been dropped. Their loops free those a moment later. */
  private final AtomicLong beingFreed = new AtomicLong();

  public BufferBudget(long bytes, Log log) {
    budget = bytes;
    this.log = log;
  }

  /**
   * Returns a budget of an eighth of the heap. Java allows as much memory for buffers as for the
   * heap, and a buffer can take a few times more than the bytes in it.
   */
  public static BufferBudget fittingTheHeap(Log log) {
    return new BufferBudget(Math.min(Runtime.getRuntime().maxMemory() / 8, 256L << 20), log);
  }

  Log log() {
    return log;
  }

  /** Returns whether dropped connections are not freed as fast as new bytes come. */
  boolean isSwamped() {
    return beingFreed.get() > budget;
  }

  void freed(long bytes) {
    beingFreed.addAndGet(-bytes);
  }

  synchronized void update(BufferGuard guard, long bytes) {
    if (guard.isDropped()) {
      return;
    }
    Long before = bytes == 0 ? holders.remove(guard) : holders.put(guard, bytes);
    held += bytes - requireNonNullElse(before, 0L);
    if (held > budget) {
      dropTheWorst();
    }
  }

  private void dropTheWorst() {
    // A client may have read its output since it was last counted.
    holders.replaceAll((guard, counted) -> guard.bytesHeld());
    held = holders.values().stream().mapToLong(Long::longValue).sum();
    List<BufferGuard> worstFirst =
        holders.entrySet().stream()
            .sorted(Map.Entry.<BufferGuard, Long>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    int dropped = 0;
    while (held > budget * 3 / 4) {
      drop(worstFirst.get(dropped++));
    }
    if (dropped > 0) {
      log.err(
          "Dropped "
              + dropped
              + (dropped == 1 ? " connection" : " connections")
              + " that held the most unread output or unfinished input, the worst from "
              + worstFirst.get(0).address()
              + ".");
    }
  }

  synchronized void drop(BufferGuard guard) {
    if (!guard.isDropped()) {
      long bytes = requireNonNullElse(holders.remove(guard), 0L);
      held -= bytes;
      beingFreed.addAndGet(bytes);
      guard.close(bytes);
    }
  }
}
