package crossword.server.room;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** A room's event loop and timer. Whatever a task sent leaves in one flush when the task ends. */
final class RoomLoop {
  private final EventExecutor executor;
  private final Runnable flush;
  private final Consumer<RuntimeException> failed;

  RoomLoop(EventExecutor executor, Runnable flush, Consumer<RuntimeException> failed) {
    this.executor = executor;
    this.flush = flush;
    this.failed = failed;
  }

  void execute(Runnable task) {
    try {
      executor.execute(() -> run(task));
    } catch (RejectedExecutionException stopped) {
      // The server has stopped, and nobody is left to tell.
    }
  }

  Future<?> schedule(Duration delay, Runnable task) {
    return executor.schedule(() -> run(task), delay.toNanos(), NANOSECONDS);
  }

  long nanoTime() {
    return executor.ticker().nanoTime();
  }

  private void run(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException fault) {
      failed.accept(fault);
    }
    flush.run();
  }
}
