package crossword.client.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackoffTest {
  @Test
  void waitsGrowToAFewSecondsAndEndSoonerIfTheServerRefuses() {
    Backoff backoff = new Backoff(Instant.EPOCH, new Random(1));
    List<Duration> waits =
        Stream.generate(() -> backoff.next(Instant.EPOCH, false).orElseThrow()).limit(20).toList();

    assertThat(waits.get(0)).isLessThanOrEqualTo(Duration.ofMillis(250));
    assertThat(waits.get(19)).isBetween(Duration.ofMillis(1_500), Duration.ofSeconds(3));
    assertThat(backoff.next(Instant.ofEpochSecond(46), true)).isEmpty();
    assertThat(backoff.next(Instant.ofEpochSecond(599), false)).isPresent();
    assertThat(backoff.next(Instant.ofEpochSecond(601), false)).isEmpty();
  }
}
