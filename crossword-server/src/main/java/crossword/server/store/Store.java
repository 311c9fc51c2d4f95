package crossword.server.store;

import crossword.runtime.files.SqliteFile;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredState;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The journal in SQLite. One thread writes; whatever all the rooms have queued while it was busy
 * goes into its next transaction, so one sync of the disk serves many moves. After a failure it
 * writes nothing more, and the file stays as it was at the last commit.
 */
public final class Store implements Journal, AutoCloseable {
  private record Request(List<Change> changes, Consumer<Boolean> done) {}

  private static final Request STOP = new Request(List.of(), stored -> {});

  private final SqliteFile file;
  private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();
  private final ChangeWriter writer;
  private final AtomicLong lastId = new AtomicLong();
  private final CompletableFuture<IOException> failure = new CompletableFuture<>();
  private final CompletableFuture<?> stopped;
  private StoredState storedState;

  /** Opens the file, and reads the rooms that are open or have closed since the given time. */
  public Store(Path path, long closedSince) throws IOException {
    file = SqliteFile.own(path, StoredForm.FORMAT);
    writer = new ChangeWriter(file);
    try {
      storedState = new Archive(file).state(closedSince);
      lastId.set(
          file.number(
              "SELECT max(id) FROM (SELECT max(id) AS id FROM rooms UNION SELECT max(id) FROM games)"));
    } catch (SQLException | IOException fault) {
      file.close();
      throw fault instanceof SQLException sql ? file.explain(sql) : (IOException) fault;
    }
    stopped =
        CompletableFuture.runAsync(
            this::writeUntilStopped,
            task -> new DefaultThreadFactory("store", true).newThread(task).start());
  }

  /** Returns what the file held when it was opened, and forgets it. */
  public StoredState takeStoredState() {
    StoredState taken = storedState;
    storedState = StoredState.EMPTY;
    return taken;
  }

  /** Completes, with the reason, if a write fails. */
  public CompletableFuture<IOException> failure() {
    return failure;
  }

  @Override
  public long nextId() {
    return lastId.incrementAndGet();
  }

  @Override
  public void write(List<Change> changes, Consumer<Boolean> done) {
    queue.add(new Request(changes, done));
  }

  private void writeUntilStopped() {
    List<Request> batch = new ArrayList<>();
    try (file) {
      while (!batch.contains(STOP)) {
        batch.clear();
        batch.add(queue.take());
        queue.drainTo(batch);
        commit(batch);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void commit(List<Request> batch) {
    try {
      if (!failure.isDone()) {
        file.transaction(
            () -> {
              for (Request request : batch) {
                for (Change change : request.changes()) {
                  writer.write(change);
                }
              }
            });
      }
    } catch (SQLException fault) {
      failure.complete(file.explain(fault));
    }
    batch.forEach(request -> request.done().accept(!failure.isDone()));
  }

  /** Writes what is queued, and closes the file. */
  @Override
  public void close() {
    queue.add(STOP);
    stopped.join();
  }
}
