package crossword.server.assembly;

import crossword.protocol.ClientFrame;
import crossword.protocol.FrameJson;
import crossword.protocol.http.Reply;
import crossword.protocol.wire.ConsoleLog;
import crossword.protocol.wire.Entrance;
import crossword.protocol.wire.Listener;
import crossword.protocol.wire.Transport;
import crossword.server.ServerOptions;
import crossword.server.journal.Journal;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.InstantSource;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An {@link Assembly} on real threads and a real port. */
public final class RunningServer implements AutoCloseable {
  private final ConsoleLog log;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(new DefaultThreadFactory("puzzles", true));
  private final Assembly assembly;
  private final Listener listener;

  public RunningServer(ServerOptions options, ConsoleLog log) throws IOException {
    this.log = log;
    EventLoopGroup loops = Transport.loops(options.threads());
    assembly =
        new Assembly(
            options,
            new Assembly.Machine(loops::next, worker, InstantSource.system()),
            Journal.NONE,
            log);
    listener =
        Listener.open(
            loops,
            options.bind(),
            options.port(),
            new Entrance(
                options.maxConnections(), assembly.pipeline(request -> Reply.notFound().now())),
            log);
    log.say("Waiting for players...");
    log.note("Using " + assembly.shelf() + ".");
    // Jackson's first use takes a while, and should not be on an event loop.
    worker.execute(() -> FrameJson.readClientFrame(FrameJson.write(new ClientFrame.Ping())));
  }

  public int port() {
    return listener.port();
  }

  public void awaitClose() {
    listener.awaitClose();
  }

  @Override
  public void close() {
    assembly.rooms().stop();
    listener.close();
    worker.shutdownNow();
    log.close();
  }
}
