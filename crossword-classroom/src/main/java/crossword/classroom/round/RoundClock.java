package crossword.classroom.round;

import crossword.server.seat.RoomLoop;
import crossword.server.seat.RoomTimer;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends a round when its time is up. It counts only while it is run. */
final class RoundClock {
  private final RoomTimer timer;
  private final Runnable timeIsUp;

  /** What was left when it was last set, or null if the round has no limit. */
  private @Nullable Duration left;

  RoundClock(RoomLoop loop, Runnable timeIsUp) {
    timer = new RoomTimer(loop);
    this.timeIsUp = timeIsUp;
  }

  /** Sets the time that is left, or null for no limit. The clock then stands until it is run. */
  void set(@Nullable Duration time) {
    timer.cancel();
    left = time;
  }

  void run() {
    if (left != null) {
      timer.start(left, timeIsUp);
    }
  }

  Optional<Duration> timeLeft() {
    return timer.timeLeft().or(() -> Optional.ofNullable(left));
  }
}
