package crossword.server.seat;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.runtime.net.Watchdog;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/**
 * The thread and the clock of one room. Everything that a room does is a task on this loop, one at
 * a time, so a room needs no locks.
 */
public final class RoomLoop implements Executor {
  private final EventExecutor executor;
  private final InstantSource clock;
  private final Runnable afterEachTask;
  private final Consumer<Throwable> onFault;

  public RoomLoop(
      EventExecutor executor,
      InstantSource clock,
      Runnable afterEachTask,
      Consumer<Throwable> onFault) {
    this.executor = executor;
    this.clock = clock;
    this.afterEachTask = afterEachTask;
    this.onFault = onFault;
  }

  /** Queues a task. Any thread may call this. */
  @Override
  public void execute(Runnable task) {
    try {
      executor.execute(() -> run(task));
    } catch (RejectedExecutionException stopped) {
      // The server has stopped, so there is no room left to do anything.
    }
  }

  public Future<?> schedule(Duration delay, Runnable task) {
    return executor.schedule(() -> run(task), delay.toNanos(), NANOSECONDS);
  }

  private void run(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException fault) {
      onFault.accept(fault);
    } catch (Error fault) {
      // After running out of memory, for example, no part of the server can be trusted.
      Watchdog.reportOnThisThread(fault);
      onFault.accept(fault);
    }
    afterEachTask.run();
  }

  /** Returns the time of day, in milliseconds since 1970, for the journal. */
  public long now() {
    return clock.millis();
  }

  /** Returns a time for measuring waits, which does not jump when the computer's clock is set. */
  long nanoTime() {
    return executor.ticker().nanoTime();
  }
}
