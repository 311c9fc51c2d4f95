package crossword.script.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.util.concurrent.DefaultPromise;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.GenericFutureListener;
import io.netty.util.concurrent.Promise;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

/**
 * A task that waits in {@link VirtualTime}. Of two that are due together, the older rings first.
 */
final class VirtualTimer<V> extends DefaultPromise<V> implements ScheduledFuture<V> {
  private final VirtualLoop loop;
  private final Callable<V> task;
  private final long period;
  private long deadline;
  private long number;
  private boolean hasListener;

  /** With a {@code period} of 0 nanoseconds, it rings once. */
  VirtualTimer(VirtualLoop loop, Callable<V> task, long period) {
    super(loop);
    this.loop = loop;
    this.task = task;
    this.period = period;
  }

  void ringAt(long deadline, long number) {
    this.deadline = deadline;
    this.number = number;
  }

  void ring() {
    loop.execute(this::run);
  }

  private void run() {
    try {
      if (period == 0 && setUncancellable()) {
        trySuccess(task.call());
      } else if (!isDone()) {
        task.call();
        loop.time.set(this, period);
      }
    } catch (Throwable thrown) {
      // Netty keeps what a task throws in its future, where only a listener would find it.
      if (!hasListener) {
        loop.time.report(thrown);
      }
      tryFailure(thrown);
    }
  }

  @Override
  public Promise<V> addListener(GenericFutureListener<? extends Future<? super V>> listener) {
    hasListener = true;
    return super.addListener(listener);
  }

  @Override
  public long getDelay(TimeUnit unit) {
    return unit.convert(Math.max(0, deadline - loop.time.nanoTime()), NANOSECONDS);
  }

  @Override
  public int compareTo(Delayed other) {
    VirtualTimer<?> timer = (VirtualTimer<?>) other;
    return deadline == timer.deadline
        ? Long.compare(number, timer.number)
        : Long.compare(deadline, timer.deadline);
  }
}
