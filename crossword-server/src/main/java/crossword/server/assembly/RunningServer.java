package crossword.server.assembly;

import crossword.protocol.ClientFrame;
import crossword.protocol.FrameJson;
import crossword.runtime.http.Site;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.log.Log;
import crossword.runtime.net.Lan;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.net.Transport;
import crossword.server.ServerOptions;
import crossword.server.journal.Journal;
import crossword.server.journal.KeptRoom;
import crossword.server.room.Rooms;
import crossword.server.store.Store;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An {@link Assembly} on real threads, a real port and, if there is one, its data file. */
public final class RunningServer implements AutoCloseable {
  private final ConsoleLog log;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(new DefaultThreadFactory("puzzles", true));
  private final @Nullable Store store;
  private final Assembly assembly;
  private final Listener listener;

  /** {@code pages} gets the assembled server and what was stored, before anyone can connect. */
  public RunningServer(
      ServerOptions options, ConsoleLog log, BiFunction<Assembly, List<KeptRoom>, Site> pages)
      throws IOException {
    this.log = log;
    Path data = options.data();
    InstantSource clock = InstantSource.system();
    store = data == null ? null : new Store(data, clock.millis() - Rooms.ENDINGS_KEPT.toMillis());
    EventLoopGroup loops = Transport.loops(options.threads());
    // Nothing may be printed before the port, so the rooms that come back wait for their first
    // line.
    CompletableFuture<Log> listening = new CompletableFuture<>();
    Log later = Log.to(line -> listening.thenAccept(ready -> ready.out(line)), log::err);
    assembly =
        new Assembly(
            options,
            new Assembly.Machine(loops::next, worker, clock),
            store == null ? Journal.NONE : store,
            later);
    Site site = pages.apply(assembly, store == null ? List.of() : store.takeKept());
    try {
      listener =
          Listener.open(
              loops,
              options.bind(),
              options.port(),
              new OpenConnections(options.maxConnections(), assembly.pipeline(site)),
              log);
    } catch (IOException taken) {
      release();
      throw taken;
    }
    log.out("Waiting for players...");
    listening.complete(log);
    log.err("Using " + assembly.shelf() + ".");
    if (options.bind() == null) {
      worker.execute(
          () ->
              log.err(
                  "Others on the LAN reach this server at "
                      + Lan.addresses().get(0)
                      + ":"
                      + port()
                      + ", from a console or a browser."));
    }
    // Jackson's first use takes a while, and should not be on an event loop.
    worker.execute(() -> FrameJson.readClientFrame(FrameJson.write(new ClientFrame.Ping())));
    if (store != null) {
      store.failure().thenRunAsync(this::close);
    }
  }

  public int port() {
    return listener.port();
  }

  public void awaitClose() throws IOException {
    listener.awaitClose();
    if (store != null && store.failure().isDone()) {
      throw store.failure().join();
    }
  }

  @Override
  public synchronized void close() {
    assembly.rooms().stop();
    listener.close();
    release();
  }

  private void release() {
    worker.shutdownNow();
    if (store != null) {
      store.close();
    }
    log.close();
  }
}
