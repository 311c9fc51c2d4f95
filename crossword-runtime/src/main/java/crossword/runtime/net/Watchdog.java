package crossword.runtime.net;

import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;

/**
 * Hears of the first fault that a server cannot go on after, such as the death of one of its
 * threads. The server then stops and says why, rather than stay up and answer nobody.
 */
public final class Watchdog {
  private final CompletableFuture<IOException> failure = new CompletableFuture<>();

  /** Returns a factory of background threads whose death is reported here. */
  public ThreadFactory threads(String name) {
    ThreadFactory plain = new DefaultThreadFactory(name, true);
    return task -> {
      Thread thread = plain.newThread(task);
      thread.setUncaughtExceptionHandler((dead, fault) -> fail(died(dead.getName(), fault)));
      return thread;
    };
  }

  /** Returns event loops that are watched too. */
  public EventLoopGroup loops(int count) {
    EventLoopGroup loops = Transport.loops(count, threads("loop"));
    for (EventExecutor loop : loops) {
      // Netty catches whatever ends a loop, so the thread's own handler never hears of it.
      loop.terminationFuture()
          .addListener(
              ended -> {
                if (!ended.isSuccess()) {
                  fail(died("loop", ended.cause()));
                }
              });
    }
    return loops;
  }

  /** Returns the message for a thread that has died. */
  public static IOException died(String thread, Throwable fault) {
    return new IOException(
        "Crossword has stopped, after a fault in its thread " + thread + ": " + fault, fault);
  }

  /**
   * Reports a fault as if it had killed this thread. It is for tasks whose executor would hide it.
   */
  public static void reportOnThisThread(Throwable fault) {
    Thread.currentThread()
        .getUncaughtExceptionHandler()
        .uncaughtException(Thread.currentThread(), fault);
  }

  public void fail(IOException cause) {
    failure.complete(cause);
  }

  /** Runs {@code stop} after a failure, on a new thread, so that it may wait for the others. */
  public void onFailure(Runnable stop) {
    failure.thenRun(() -> new Thread(stop, "stop").start());
  }

  public void throwIfFailed() throws IOException {
    if (failure.isDone()) {
      throw failure.join();
    }
  }
}
