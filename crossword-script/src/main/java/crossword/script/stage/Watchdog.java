package crossword.script.stage;

import crossword.script.language.Shown;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs code that may never return, such as a decoder that spins, on a thread of its own. The work
 * calls {@link #progress} as it goes. If it stops doing so, the caller gets the thread's stack.
 */
public final class Watchdog {
  /**
   * Looks are counted, and not time, so that a pause in a debugger does not use up the patience.
   */
  private static final int MILLISECONDS_A_LOOK = 50;

  /** Loading a class or collecting garbage can take a good part of this. */
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);

  private static final int TRIES_TO_STOP = 20;

  /** A loop that keeps what it makes would run out of memory before the patience ran out. */
  private static final double MOST_OF_THE_HEAP = 0.5;

  /** The work has stopped making progress. The message says where it was. */
  public static final class Stuck extends Exception {
    private static final long serialVersionUID = 1;

    private Stuck(String symptom, StackTraceElement[] stack) {
      super("The pipeline " + symptom + ". It was\n" + Thrown.places(stack));
    }
  }

  private static final class WatchedThread extends Thread {
    final AtomicLong beats = new AtomicLong();
    volatile boolean abandoned;

    WatchedThread(Runnable work) {
      super(work, "script");
      setDaemon(true);
    }
  }

  private Watchdog() {}

  /** Does nothing on a thread that is not watched. */
  public static void progress() {
    endIfAbandoned();
    if (Thread.currentThread() instanceof WatchedThread thread) {
      thread.beats.incrementAndGet();
    }
  }

  /** For a loop whose turns are no sign of progress. */
  public static void endIfAbandoned() {
    if (Thread.currentThread() instanceof WatchedThread thread && thread.abandoned) {
      throw new CancellationException();
    }
  }

  public static <T> T run(Duration wanted, Callable<T> work)
      throws Stuck, IOException, InterruptedException {
    Duration patience = Collections.max(List.of(wanted, LEAST_PATIENCE));
    FutureTask<T> task = new FutureTask<>(work);
    WatchedThread thread = new WatchedThread(task);
    thread.start();
    try {
      long idleLooks = 0;
      long heapAtLastProgress = heapInUse();
      while (!task.isDone()) {
        long beats = thread.beats.get();
        thread.join(MILLISECONDS_A_LOOK);
        idleLooks = thread.beats.get() == beats ? idleLooks + 1 : 0;
        heapAtLastProgress = idleLooks == 0 ? heapInUse() : heapAtLastProgress;
        if (idleLooks * MILLISECONDS_A_LOOK > patience.toMillis() && !task.isDone()) {
          throw new Stuck(
              "has held its thread for " + Shown.time(patience) + ", so it spins or blocks",
              thread.getStackTrace());
        } else if (heapInUse() - heapAtLastProgress
            > Runtime.getRuntime().maxMemory() * MOST_OF_THE_HEAP) {
          throw new Stuck(
              "has filled half the heap in one read, so it spins", thread.getStackTrace());
        }
      }
      return task.get();
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof IOException fault) {
        throw fault;
      } else if (failed.getCause() instanceof RuntimeException fault) {
        throw fault;
      } else if (failed.getCause() instanceof Error fault) {
        throw fault;
      }
      throw new IllegalStateException(failed);
    } finally {
      if (!task.isDone()) {
        abandon(thread);
      }
    }
  }

  private static long heapInUse() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** Netty catches whatever a handler throws, so one stop may not be enough. */
  @SuppressWarnings({"deprecation", "removal"})
  private static void abandon(WatchedThread thread) throws InterruptedException {
    thread.abandoned = true;
    thread.interrupt();
    thread.join(MILLISECONDS_A_LOOK);
    try {
      for (int i = 0; i < TRIES_TO_STOP && thread.isAlive(); i++) {
        thread.stop();
        thread.join(MILLISECONDS_A_LOOK);
      }
    } catch (UnsupportedOperationException | NoSuchMethodError sinceJava20) {
      // The thread is a daemon, so it goes on only until the JVM ends.
    }
  }
}
