package crossword.server.room;

import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One timer on a room's loop, which is either set or not. */
final class Alarm {
  private final RoomLoop loop;
  private @Nullable Future<?> pending;
  private long due;

  Alarm(RoomLoop loop) {
    this.loop = loop;
  }

  /** Sets the alarm, unless it is already set. */
  void set(Duration delay, Runnable task) {
    if (pending == null) {
      due = loop.nanoTime() + delay.toNanos();
      pending =
          loop.schedule(
              delay,
              () -> {
                pending = null;
                task.run();
              });
    }
  }

  /** Returns the time until it rings, or null if it is not set. */
  @Nullable Duration left() {
    return pending == null ? null : Duration.ofNanos(Math.max(0, due - loop.nanoTime()));
  }

  void cancel() {
    if (pending != null) {
      pending.cancel(false);
      pending = null;
    }
  }
}
