package crossword.script.live;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The end of one wait. All times are values of {@link System#nanoTime}. */
final class Deadline {
  /** A program is idle if it uses less than {@link #IDLE_USE} in this time. */
  private static final Duration WATCH = Duration.ofSeconds(1);

  private static final Duration IDLE_USE = Duration.ofMillis(20);

  private final Patience patience;
  private final long since;
  private final Supplier<Duration> processorTime;
  private @Nullable Duration usedBeforeWatch;
  private long watchBegan;

  Deadline(Patience patience, long since, Supplier<Duration> processorTime) {
    this.patience = patience;
    this.since = since;
    this.processorTime = processorTime;
  }

  /** Returns how many nanoseconds are left at most. */
  long mostLeft(long now) {
    return since + patience.whileBusy().toNanos() - now;
  }

  /** Ask several times a second, so that the program can be watched. */
  boolean hasPassed(long now) {
    if (mostLeft(now) <= 0) {
      return true;
    }
    if (now - since < patience.whileIdle().minus(WATCH).toNanos()
        || (usedBeforeWatch != null && now - watchBegan < WATCH.toNanos())) {
      return false;
    }
    Duration used = processorTime.get();
    // The total falls when a process ends, which is a sign of life too.
    boolean idle =
        usedBeforeWatch != null && used.minus(usedBeforeWatch).abs().compareTo(IDLE_USE) < 0;
    usedBeforeWatch = used;
    watchBegan = now;
    return idle;
  }
}
