package crossword.classroom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.classroom.draft.Documents;
import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.Library;
import crossword.classroom.draft.PuzzleEditor;
import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.classroom.round.Mode;
import crossword.classroom.web.Downloads;
import crossword.classroom.web.ExportRoutes;
import crossword.classroom.web.HostKeys;
import crossword.classroom.web.HostRoutes;
import crossword.classroom.web.HostSite;
import crossword.classroom.web.HostState;
import crossword.classroom.web.JoinAddress;
import crossword.classroom.web.ProjectorRoutes;
import crossword.classroom.web.ReportRoutes;
import crossword.puzzle.Puzzle;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.OtherProtocol;
import crossword.server.ServerOptions;
import crossword.server.journal.StoredState;
import crossword.server.startup.RunningServer;
import crossword.server.startup.ServerParts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The server of {@code host}: an ordinary server, with a hosted room and the host's pages plugged
 * in.
 */
public final class Classroom implements AutoCloseable {
  private final RunningServer server;
  private final ExecutorService threads;
  private final ExecutorService downloads;
  private final Host host;
  private final HostKeys keys;
  private final JoinAddress address;
  private final PuzzleEditor editor;

  /** Starts the server. {@code options} must name a data file. */
  public Classroom(ServerOptions options, ConsoleLog log, List<OtherProtocol> others)
      throws IOException {
    Path data = requireNonNull(options.data());
    server = new RunningServer(options, log, others);
    threads = Executors.newFixedThreadPool(4, server.watchdog().threads("pages"));
    downloads = Executors.newSingleThreadExecutor(server.watchdog().threads("downloads"));
    ServerParts parts = server.parts();
    StoredState stored = server.takeStoredState();
    Documents documents = new Documents(parts.context().journal(), data);
    host = Host.install(parts.context(), parts.directory(), stored.rooms());
    try {
      keys = new HostKeys(documents);
      address = new JoinAddress(documents, server.port());
      Library library = new Library(documents);
      library.fillIfNew(data);
      editor = new PuzzleEditor(library, parts.folder(), host, parts.layouts());
    } catch (UncheckedIOException damaged) {
      server.close();
      throw damaged.getCause();
    } catch (IOException damaged) {
      server.close();
      throw damaged;
    }
    HostState state = new HostState(editor, parts.folder(), address, data);
    Downloads slow = new Downloads(downloads);
    HostRoutes routes =
        new HostRoutes(
            host,
            editor,
            address,
            state,
            new ReportRoutes(host, editor, data, slow),
            new ExportRoutes(editor, slow),
            threads,
            // Behind the downloads, which read the file.
            () -> slow.run(() -> server.eraseDeleted().join()));
    routes.quit().thenRunAsync(this::close);
    server.accept(new HostSite(keys, routes, new ProjectorRoutes(host, state, address, threads)));
  }

  /**
   * Applies what the command line gave, lays the puzzle out, and waits until all that is stored.
   * Whatever is null or not among the edits stays as it was last time.
   *
   * @return false if the server was stopped meanwhile
   */
  public boolean prepare(@Nullable String advertised, @Nullable Mode mode, List<DraftEdit> edits)
      throws IOException {
    CompletableFuture<?> prepared =
        CompletableFuture.allOf(
            keys.store(),
            // The last run may have been killed in the middle of a deletion.
            server.eraseDeleted().exceptionally(left -> null),
            address.choose(requireNonNullElse(advertised, address.chosen())),
            mode == null ? host.view() : host.run(new HostCommand.SetMode(mode)),
            editor.edit(edits));
    try {
      CompletableFuture.anyOf(prepared, server.stopped()).join();
    } finally {
      // If the data file failed, this names the cause.
      server.watchdog().throwIfFailed();
    }
    return !server.stopped().isDone();
  }

  /**
   * Has rounds start with nobody at the page, on one board if the mode is together. The first waits
   * for this many players, and is on the given puzzle if there is one.
   */
  public void startByItself(int players, @Nullable Puzzle first) {
    host.run(new HostCommand.SetGroup(0));
    host.run(new HostCommand.StartByItself(players, first, server.parts().picker()::pickAfter));
  }

  /** Sends away the class of an earlier day, whose names would otherwise be taken. */
  public void clearIfOld() {
    host.run(new HostCommand.ClearIfOld());
  }

  public int port() {
    return server.port();
  }

  public String joinUrl() {
    return address.url();
  }

  public String hostKey() {
    return keys.newest();
  }

  public void awaitClose() throws IOException {
    server.awaitClose();
  }

  @Override
  public void close() {
    server.close();
    threads.shutdown();
    downloads.shutdown();
  }
}
