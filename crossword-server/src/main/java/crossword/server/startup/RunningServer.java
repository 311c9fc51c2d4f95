package crossword.server.startup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import crossword.protocol.ClientFrame;
import crossword.protocol.FrameJson;
import crossword.runtime.http.Site;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.Lan;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.net.OtherProtocol;
import crossword.runtime.net.Watchdog;
import crossword.server.ServerOptions;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredState;
import crossword.server.net.ServeSite;
import crossword.server.room.RoomContext;
import crossword.server.store.Store;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@link ServerParts} on real threads and a real port, with the data file if there is one. It
 * starts in two steps, so that rooms can be set up before the first client gets in.
 */
public final class RunningServer implements AutoCloseable {
  private static final int LAYOUTS_AT_ONCE = 4;

  private final ServerOptions options;
  private final List<OtherProtocol> others;
  private final ConsoleLog log;
  private final Watchdog watchdog = new Watchdog();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(watchdog.threads("puzzles"));
  private final ExecutorService layouts =
      Executors.newFixedThreadPool(LAYOUTS_AT_ONCE, watchdog.threads("layout"));
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private final @Nullable Store store;
  private final Listener listener;
  private final ServerParts parts;

  /** Opens the data file and takes the port. Clients wait until {@link #accept} is called. */
  public RunningServer(ServerOptions options, ConsoleLog log, List<OtherProtocol> others)
      throws IOException {
    this.options = options;
    this.others = others;
    this.log = log;
    Path data = options.data();

    store = data == null ? null : new Store(data, watchdog);
    EventLoopGroup loops = watchdog.loops(options.threads());
    try {
      listener = Listener.bind(loops, options.bind(), options.port(), log);
    } catch (IOException portTaken) {
      release();
      throw portTaken;
    }
    parts =
        new ServerParts(
            options,
            new RoomContext(
                loops::next, InstantSource.system(), store == null ? Journal.NONE : store, log),
            worker,
            layouts);
    log.out("Waiting for players...");
    log.err("Using " + parts.folder() + ".");

    // Jackson's first use takes a while, and that should not happen on an event loop.
    worker.execute(() -> FrameJson.readClientFrame(FrameJson.write(new ClientFrame.Ping())));
    watchdog.onFailure(this::close);
  }

  /** Starts the server of {@code serve}, whose players open their own rooms. */
  public static RunningServer serve(
      ServerOptions options, ConsoleLog log, List<OtherProtocol> others) throws IOException {
    RunningServer running = new RunningServer(options, log, others);
    running.parts.installOpenRooms(running.takeStoredState().rooms());
    running.accept(
        new ServeSite(
            options.rooms(),
            Stream.of(options.advertise(), options.bind()).filter(Objects::nonNull).toList(),
            () ->
                requireNonNullElseGet(options.advertise(), () -> Lan.addressFor(options.bind()))));
    return running;
  }

  public ServerParts parts() {
    return parts;
  }

  /** Returns what the data file held at the start. Call it once: it is not kept in memory. */
  public StoredState takeStoredState() {
    return store == null ? StoredState.EMPTY : store.takeStoredState();
  }

  /** Removes what is left of deleted rooms from the data file's log and its older copies. */
  public CompletableFuture<?> eraseDeleted() {
    return requireNonNull(store).eraseDeleted();
  }

  /** Starts to let clients in. Browsers get their pages from {@code pages}. */
  public void accept(Site pages) {
    OpenConnections connections =
        new OpenConnections(options.maxConnections(), parts.initializer(pages, others));
    others.forEach(other -> other.start(connections.onBehalf(), log));
    listener.accept(connections);
  }

  public int port() {
    return listener.port();
  }

  /** Waits until the server has stopped, and throws the cause if that was a fault. */
  public void awaitClose() throws IOException {
    stopped.join();
    watchdog.throwIfFailed();
  }

  /** Completes when the server has stopped, for whatever reason. */
  public CompletableFuture<?> stopped() {
    return stopped;
  }

  public Watchdog watchdog() {
    return watchdog;
  }

  @Override
  public synchronized void close() {
    if (stopped.isDone()) {
      return;
    }
    try {
      if (store != null) {
        store.checkFile();
      }
      listener.close(/* gamesAreSaved= */ store != null && store.keepsWhatWasCommitted());
      release();
    } finally {
      stopped.complete(null);
    }
  }

  private void release() {
    others.forEach(OtherProtocol::close);
    worker.shutdownNow();
    layouts.shutdownNow();
    if (store != null) {
      store.close();
    }
    log.close();
  }
}
