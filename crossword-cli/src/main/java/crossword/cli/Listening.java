package crossword.cli;

import crossword.runtime.log.ConsoleLog;
import crossword.runtime.log.Log;
import crossword.runtime.net.BufferBudget;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.net.Watchdog;
import crossword.server.ServerOptions;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;

/** Runs one of the small servers until a signal or a fault stops it. */
final class Listening {
  /** Builds a server's pipeline. If that is {@link Closeable}, it is closed last. */
  interface Service {
    Consumer<ChannelPipeline> open(EventLoopGroup loops, Log log) throws IOException;
  }

  private Listening() {}

  static int untilStopped(ServerOptions options, Service service) throws IOException {
    Watchdog watchdog = new Watchdog();
    try (ConsoleLog log = ConsoleLog.standard()) {
      EventLoopGroup loops = watchdog.loops(options.threads());
      Consumer<ChannelPipeline> pipeline = service.open(loops, log);
      try (Listener listener = Listener.bind(loops, options.bind(), options.port(), log)) {
        Signals.onStop(listener::close);
        watchdog.onFailure(listener::close);
        listener.accept(
            new OpenConnections(
                options.maxConnections(),
                Initializers.guarded(BufferBudget.fittingTheHeap(log), pipeline)));
        listener.awaitClose();
      } finally {
        if (pipeline instanceof Closeable owner) {
          owner.close();
        }
      }
    }
    watchdog.throwIfFailed();
    return 0;
  }
}
