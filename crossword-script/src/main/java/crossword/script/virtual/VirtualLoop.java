package crossword.script.virtual;

import io.netty.channel.AbstractEventLoop;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelPromise;
import io.netty.channel.DefaultChannelPromise;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.ScheduledFuture;
import io.netty.util.concurrent.Ticker;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An event loop in {@link VirtualTime}. It has no thread, and never shuts down. */
class VirtualLoop extends AbstractEventLoop {
  private static final boolean NETTY_HAS_TICKERS =
      EventLoop.class.getResource("/io/netty/util/concurrent/Ticker.class") != null;

  private final Queue<Runnable> tasks = new ArrayDeque<>();
  final VirtualTime time;

  private VirtualLoop(VirtualTime time) {
    this.time = time;
  }

  static VirtualLoop on(VirtualTime time) {
    return NETTY_HAS_TICKERS ? new WithTicker(time) : new VirtualLoop(time);
  }

  /** Handlers of Netty 4.2 ask their loop for the time. Netty 4.1 never runs this class. */
  private static final class WithTicker extends VirtualLoop {
    WithTicker(VirtualTime time) {
      super(time);
    }

    @Override
    public Ticker ticker() {
      return new VirtualTicker(time);
    }
  }

  private record VirtualTicker(VirtualTime time) implements Ticker {

    @Override
    public long initialNanoTime() {
      return 0;
    }

    @Override
    public long nanoTime() {
      return time.nanoTime();
    }

    @Override
    public void sleep(long delay, TimeUnit unit) {
      throw new IllegalStateException("An event loop must not sleep.");
    }
  }

  @Nullable Runnable takeTask() {
    return tasks.poll();
  }

  @Override
  public void execute(Runnable task) {
    if (time.admitsCaller()) {
      tasks.add(task);
    }
  }

  @Override
  public boolean inEventLoop(Thread thread) {
    return time.isRunning(this, thread);
  }

  @Override
  public Future<?> submit(Runnable task) {
    return submit(Executors.callable(task));
  }

  @Override
  public <V> Future<V> submit(Runnable task, V result) {
    return submit(Executors.callable(task, result));
  }

  @Override
  public <V> Future<V> submit(Callable<V> task) {
    VirtualTimer<V> atOnce = new VirtualTimer<>(this, task, 0);
    atOnce.ring();
    return atOnce;
  }

  @Override
  public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
    return timer(task, unit.toNanos(delay), 0);
  }

  @Override
  public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
    return schedule(Executors.callable(task), delay, unit);
  }

  @Override
  public ScheduledFuture<?> scheduleAtFixedRate(
      Runnable task, long first, long period, TimeUnit unit) {
    if (period <= 0) {
      throw new IllegalArgumentException("A timer's period must be positive, not " + period + ".");
    }
    return timer(Executors.callable(task), unit.toNanos(first), unit.toNanos(period));
  }

  /** A task takes no virtual time, so a delay and a rate are the same. */
  @Override
  public ScheduledFuture<?> scheduleWithFixedDelay(
      Runnable task, long first, long delay, TimeUnit unit) {
    return scheduleAtFixedRate(task, first, delay, unit);
  }

  private <V> ScheduledFuture<V> timer(Callable<V> task, long first, long period) {
    VirtualTimer<V> timer = new VirtualTimer<>(this, task, period);
    time.set(timer, first);
    return timer;
  }

  @Override
  public ChannelFuture register(Channel channel) {
    return register(new DefaultChannelPromise(channel, this));
  }

  @Override
  public ChannelFuture register(ChannelPromise promise) {
    promise.channel().unsafe().register(this, promise);
    return promise;
  }

  @Override
  @Deprecated
  public ChannelFuture register(Channel channel, ChannelPromise promise) {
    channel.unsafe().register(this, promise);
    return promise;
  }

  @Override
  public Future<?> shutdownGracefully(long quietPeriod, long timeout, TimeUnit unit) {
    return newPromise().setSuccess(null);
  }

  @Override
  public Future<?> terminationFuture() {
    return newPromise();
  }

  @Override
  @Deprecated
  public void shutdown() {}

  @Override
  public boolean isShuttingDown() {
    return false;
  }

  @Override
  public boolean isShutdown() {
    return false;
  }

  @Override
  public boolean isTerminated() {
    return false;
  }

  @Override
  public boolean awaitTermination(long timeout, TimeUnit unit) {
    return false;
  }
}
