package crossword.server.store;

import crossword.runtime.files.SqliteFile;
import crossword.runtime.net.Watchdog;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredState;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The journal in SQLite. One thread does all the writing. Whatever the rooms have queued while it
 * was busy goes into its next transaction, so one wait for the disk serves many moves. After a
 * failure it writes nothing more, and the file stays as it was at the last commit.
 */
public final class Store implements Journal, AutoCloseable {
  private record Request(List<Change> changes, Consumer<Boolean> done) {}

  private static final Request STOP = new Request(List.of(), stored -> {});

  private final SqliteFile file;
  private final ChangeWriter writer;
  private final Watchdog watchdog;
  private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();
  private final AtomicLong lastId = new AtomicLong();
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private final Queue<CompletableFuture<Void>> erasures = new ArrayDeque<>();
  private StoredState storedState;
  private volatile boolean failed;
  private volatile boolean fileGone;

  /**
   * Opens the file, and reads the rooms that are open. A later failure is reported to the watchdog.
   */
  public Store(Path path, Watchdog watchdog) throws IOException {
    this.watchdog = watchdog;
    file = SqliteFile.own(path, StoredForm.FORMAT);
    writer = new ChangeWriter(file);
    try {
      storedState = new Archive(file).state();
      lastId.set(
          file.number(
              "SELECT max(id) FROM (SELECT max(id) AS id FROM rooms UNION SELECT max(id) FROM games)"));
    } catch (SQLException | IOException fault) {
      file.close();
      throw fault instanceof SQLException sql ? file.explain(sql) : (IOException) fault;
    }
    watchdog.threads("store").newThread(this::writeUntilStopped).start();
  }

  /** Returns what the file held when it was opened, and forgets it. */
  public StoredState takeStoredState() {
    StoredState taken = storedState;
    storedState = StoredState.EMPTY;
    return taken;
  }

  @Override
  public long nextId() {
    return lastId.incrementAndGet();
  }

  @Override
  public void write(List<Change> changes, Consumer<Boolean> done) {
    queue.add(new Request(changes, done));
  }

  @Override
  public boolean keepsWhatWasCommitted() {
    return !fileGone;
  }

  /** Completes when no file of ours holds anything of the rooms that have been deleted so far. */
  public CompletableFuture<Void> eraseDeleted() {
    CompletableFuture<Void> erased = new CompletableFuture<>();
    write(List.of(), stored -> erasures.add(erased));
    return erased;
  }

  private void erase(CompletableFuture<Void> erased) {
    try {
      Eraser.erase(file);
      erased.complete(null);
    } catch (IOException left) {
      erased.completeExceptionally(left);
    }
  }

  /** Looks whether the file is still there, and fails if it is not. */
  public void checkFile() {
    try {
      file.checkStillThere();
    } catch (IOException gone) {
      fileGone = true;
      fail(gone);
    }
  }

  private void writeUntilStopped() {
    List<Request> batch = new ArrayList<>();
    try (file) {
      while (!batch.contains(STOP)) {
        batch.clear();
        batch.add(queue.take());
        queue.drainTo(batch);
        if (!failed) {
          commit(batch);
        }
        batch.forEach(request -> request.done().accept(!failed));
        while (!erasures.isEmpty()) {
          erase(erasures.remove());
        }
      }
    } catch (InterruptedException e) {
      fail(Watchdog.died("store", e));
    } finally {
      stopped.complete(null);
    }
  }

  private void commit(List<Request> batch) {
    try {
      file.transaction(
          () -> {
            for (Request request : batch) {
              for (Change change : request.changes()) {
                writer.write(change);
              }
            }
          });
      checkFile();
    } catch (SQLException fault) {
      checkFile();
      fail(file.explain(fault));
    } catch (RuntimeException | Error fault) {
      fail(Watchdog.died("store", fault));
    }
  }

  private void fail(IOException cause) {
    failed = true;
    watchdog.fail(cause);
  }

  /** Writes what is queued, and closes the file. */
  @Override
  public void close() {
    queue.add(STOP);
    stopped.join();
  }
}
