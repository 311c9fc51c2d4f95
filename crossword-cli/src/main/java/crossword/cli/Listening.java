package crossword.cli;

import crossword.runtime.log.ConsoleLog;
import crossword.runtime.log.Log;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.net.Transport;
import crossword.server.ServerOptions;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Runs one of the small servers until a signal stops it. */
final class Listening {
  /** Builds a server's pipeline. If that is {@link Closeable}, it is closed last. */
  interface Service {
    Consumer<ChannelPipeline> open(EventLoopGroup loops, Log log) throws IOException;
  }

  private Listening() {}

  static int untilStopped(ServerOptions options, Service service) throws IOException {
    try (ConsoleLog log = ConsoleLog.standard()) {
      EventLoopGroup loops = Transport.loops(options.threads());
      Consumer<ChannelPipeline> pipeline = service.open(loops, log);
      Listener listener =
          Listener.bind(loops, options.bind(), options.port(), log)
              .accept(
                  new OpenConnections(options.maxConnections(), Initializers.guarded(pipeline)));
      CompletableFuture<Integer> ended = new CompletableFuture<>();
      Signals.onStop(
          () -> {
            listener.close();
            if (pipeline instanceof Closeable owner) {
              try {
                owner.close();
              } catch (IOException fault) {
                log.err(String.valueOf(fault.getMessage()));
              }
            }
            log.close();
            ended.complete(0);
          });
      return ended.join();
    }
  }
}
