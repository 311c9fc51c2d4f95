package crossword.script.live;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  private static final Patience PATIENCE =
      new Patience(Duration.ofSeconds(3), Duration.ofSeconds(10));

  /** Asks every 100 ms. {@code used} gives the program's processor time at each moment. */
  private static long millisUntilItPasses(Patience patience, LongUnaryOperator used) {
    AtomicLong millis = new AtomicLong();
    Deadline deadline =
        new Deadline(patience, 0, () -> Duration.ofMillis(used.applyAsLong(millis.get())));
    while (!deadline.hasPassed(MILLISECONDS.toNanos(millis.get()))) {
      millis.addAndGet(100);
    }
    return millis.get();
  }

  @Test
  void anIdleProgramGetsTheShortTime() {
    assertThat(millisUntilItPasses(PATIENCE, now -> 500 + now / 200)).isEqualTo(3_000);
  }

  @Test
  void aProgramWithATenthOfACoreGetsTheLongTime() {
    assertThat(millisUntilItPasses(PATIENCE, now -> now / 10)).isEqualTo(10_000);
  }

  @Test
  void theWaitEndsSoonAfterTheWorkDoes() {
    assertThat(millisUntilItPasses(PATIENCE, now -> Math.min(now, 4_500))).isEqualTo(6_000);
  }

  @Test
  void aFixedTimeIsKeptWhateverTheProgramDoes() {
    Patience fixed = Patience.fixed(Duration.ofMillis(300));
    assertThat(millisUntilItPasses(fixed, now -> 0)).isEqualTo(300);
    assertThat(millisUntilItPasses(fixed, now -> now)).isEqualTo(300);
  }
}
