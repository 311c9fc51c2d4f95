package crossword.script.live;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.script.language.Script;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * What the two live stages share: real sockets, real waiting, and the programs that they started.
 */
public abstract class SocketStage implements Stage {
  /**
   * How long silence must last to count as quiet, and how far apart two clients' steps are kept.
   */
  private static final Duration SETTLE = Duration.ofMillis(150);

  private static final Duration BETWEEN_PIECES = Duration.ofMillis(3);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  /** A script that waits for longer is skipped. */
  public static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  /**
   * With a small window, Linux holds 3 MB for a client that has stopped reading. With 64 KiB it
   * holds 4.3 MB, which is more than most servers will ever send.
   */
  static final int RECEIVE_BUFFER = 4_096;

  @SuppressWarnings("deprecation") // Its successor is not in Netty 4.1.
  final EventLoopGroup loops =
      new io.netty.channel.nio.NioEventLoopGroup(1, new DefaultThreadFactory("script", true));

  /** By the name that a report gives each. */
  final Map<String, Launched> programs = new LinkedHashMap<>();

  private final long started = System.nanoTime();
  private final Transcript transcript =
      new Transcript(() -> Duration.ofNanos(System.nanoTime() - started));
  private final Patience forStep;
  private Duration toSettle = SETTLE;

  SocketStage(Patience forStep) {
    this.forStep = forStep;
  }

  /** Returns what a script needs that no live program can give. */
  public static Optional<String> lacks(Script script) {
    if (script.has(Step.Verb.HOST)) {
      return Optional.of("it acts as the host");
    } else if (script.has(Step.Verb.CALL)) {
      return Optional.of("it makes calls inside the program, which needs a pipeline");
    }
    return script.steps().stream()
        .filter(step -> step.verb() == Step.Verb.WAIT && step.time().compareTo(LONGEST_WAIT) > 0)
        .findFirst()
        .map(step -> "it lets " + step.text() + " pass, which needs virtual time");
  }

  @Override
  public final Transcript transcript() {
    return transcript;
  }

  final synchronized void changed() {
    notifyAll();
  }

  @Override
  public final boolean await(BooleanSupplier condition, long since) throws InterruptedException {
    return until(condition, new Deadline(forStep, since, this::processorTime), () -> true);
  }

  final Duration processorTime() {
    return programs.values().stream()
        .map(Launched::processorTime)
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** Also gives up soon after {@code mayCome} has become false. */
  final boolean until(BooleanSupplier condition, Deadline deadline, BooleanSupplier mayCome)
      throws InterruptedException {
    for (boolean hope = true; ; hope = mayCome.getAsBoolean()) {
      long now = System.nanoTime();
      if (until(condition, now + Math.min(BETWEEN_LOOKS.toNanos(), deadline.mostLeft(now)))) {
        return true;
      } else if (!hope || deadline.hasPassed(System.nanoTime())) {
        return false;
      }
    }
  }

  private synchronized boolean until(BooleanSupplier condition, long deadline)
      throws InterruptedException {
    while (!condition.getAsBoolean()) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        return false;
      }
      NANOSECONDS.timedWait(this, left);
    }
    return true;
  }

  @Override
  public final String waited(long since) {
    return "after waiting " + Shown.time(Duration.ofNanos(System.nanoTime() - since));
  }

  @Override
  public final void settle() throws InterruptedException {
    pass(toSettle);
  }

  /** Keeps steps further apart, to see whether a failure came from a crowded machine. */
  public final void slowDown() {
    toSettle = SETTLE.multipliedBy(4);
  }

  @Override
  public final void pause() throws InterruptedException {
    pass(BETWEEN_PIECES);
  }

  @Override
  public final void pass(Duration time) throws InterruptedException {
    until(() -> false, System.nanoTime() + time.toNanos());
  }

  @Override
  public final Optional<String> crash() {
    return Optional.empty();
  }

  @Override
  public final Optional<String> finish() {
    return Optional.empty();
  }

  @Override
  public final List<String> programReport() throws InterruptedException {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, Launched> program : programs.entrySet()) {
      lines.addAll(program.getValue().report(program.getKey()));
    }
    return lines;
  }

  @Override
  public void close() {
    loops.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly(5, SECONDS);
  }
}
