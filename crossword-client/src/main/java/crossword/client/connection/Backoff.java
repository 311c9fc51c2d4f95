package crossword.client.connection;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Decides when to try the server again after losing it, and when to give up. */
public final class Backoff {
  /** As long as the server keeps a game that nobody is connected to. */
  private static final Duration WHILE_UNREACHABLE = Duration.ofMinutes(10);

  /** A refusal means that the machine is up but the server is not. This allows for a restart. */
  private static final Duration WHILE_REFUSED = Duration.ofSeconds(45);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  private final Instant lostAt;
  private final RandomGenerator random;
  private Duration wait = Duration.ofMillis(125);

  public Backoff(Instant lostAt, RandomGenerator random) {
    this.lostAt = lostAt;
    this.random = random;
  }

  /**
   * Returns how long to wait before the next try, or nothing if it is time to give up. The wait
   * doubles each time, and is partly random so that a whole class does not reconnect at the same
   * moment.
   */
  public Optional<Duration> next(Instant now, boolean refused) {
    if (now.isAfter(lostAt.plus(refused ? WHILE_REFUSED : WHILE_UNREACHABLE))) {
      return Optional.empty();
    }
    wait = Collections.min(List.of(wait.multipliedBy(2), LONGEST_WAIT));
    return Optional.of(wait.multipliedBy(50 + random.nextInt(51)).dividedBy(100));
  }
}
