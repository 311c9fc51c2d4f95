package crossword.script.virtual;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.script.language.Shown;
import crossword.script.stage.Thrown;
import crossword.script.stage.Watchdog;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.EventExecutorGroup;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A clock that moves only when it is told to, and the tasks and timers that wait on it. They all
 * run on the thread that made it, in one fixed order.
 */
public final class VirtualTime {
  private static final Instant START = Instant.parse("2030-01-01T09:00:00Z");

  private final Thread thread = Thread.currentThread();
  private final VirtualLoop loop = VirtualLoop.on(this);
  private final VirtualLoop executor = VirtualLoop.on(this);
  private final PriorityQueue<VirtualTimer<?>> timers = new PriorityQueue<>();
  private final CompletableFuture<String> strayCall = new CompletableFuture<>();
  private VirtualLoop running = loop;
  private @Nullable Throwable fault;
  private volatile long now;
  private long timersSet;

  /** Returns the event loop that all connections share. */
  public EventLoop loop() {
    return loop;
  }

  /** Returns an executor that stands for another thread. It runs whenever the loop is idle. */
  public EventExecutorGroup executor() {
    return executor;
  }

  public InstantSource clock() {
    return () -> START.plusNanos(now);
  }

  long nanoTime() {
    return now;
  }

  Duration elapsed() {
    return Duration.ofNanos(now);
  }

  boolean isRunning(VirtualLoop asker, Thread caller) {
    return caller.equals(thread) && asker.equals(running);
  }

  /** Work from another thread is never run: when it comes is a matter of luck. */
  boolean admitsCaller() {
    if (Thread.currentThread().equals(thread)) {
      return true;
    }
    strayCall.complete(
        "The thread \""
            + Shown.text(Thread.currentThread().getName())
            + "\" called the event loop\n"
            + Thrown.places(
                Stream.of(new Throwable().getStackTrace())
                    .dropWhile(
                        frame ->
                            frame
                                .getClassName()
                                .matches("crossword\\.script\\.virtual\\..*|io\\.netty\\..*"))
                    .toArray(StackTraceElement[]::new)));
    return false;
  }

  /** Tells of the first call from another thread, and waits so long for one. */
  Optional<String> strayCall(Duration patience) throws InterruptedException {
    try {
      return Optional.of(strayCall.get(patience.toNanos(), NANOSECONDS));
    } catch (ExecutionException | TimeoutException none) {
      return Optional.empty();
    }
  }

  void set(VirtualTimer<?> timer, long delay) {
    if (admitsCaller()) {
      timer.ringAt(now + Math.min(Math.max(0, delay), Long.MAX_VALUE - now), timersSet++);
      timers.add(timer);
    }
  }

  void report(Throwable thrown) {
    fault = requireNonNullElse(fault, thrown);
  }

  /** Returns the first exception that a task or a timer has thrown. */
  Optional<Throwable> fault() {
    return Optional.ofNullable(fault);
  }

  /** Runs every task and timer that is due, and those that they cause. Returns whether any was. */
  public boolean runDueTasks() {
    boolean any = false;
    while (runNextOf(loop) || ringNextTimer() || runNextOf(executor)) {
      Watchdog.endIfAbandoned();
      any = true;
    }
    return any;
  }

  private boolean runNextOf(VirtualLoop owner) {
    Runnable task = owner.takeTask();
    if (task == null) {
      return false;
    }
    running = owner;
    try {
      task.run();
    } catch (Throwable thrown) {
      report(thrown);
    } finally {
      running = loop;
    }
    return true;
  }

  private boolean ringNextTimer() {
    VirtualTimer<?> next = timers.peek();
    if (next == null || next.getDelay(NANOSECONDS) > 0) {
      return false;
    }
    timers.remove().ring();
    return true;
  }

  Optional<Duration> untilNextTimer() {
    while (!timers.isEmpty() && timers.element().isCancelled()) {
      timers.remove();
    }
    return Optional.ofNullable(timers.peek())
        .map(next -> Duration.ofNanos(next.getDelay(NANOSECONDS)));
  }

  /** Moves the clock, and runs nothing. */
  void advance(Duration time) {
    now = elapsed().plus(time).toNanos();
  }
}
