package crossword.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.Puzzle;
import crossword.runtime.files.SqliteFile;
import crossword.runtime.text.Digests;
import crossword.server.game.Move;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.journal.KeptRoom;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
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

  private static final Request STOP = new Request(List.of(), safe -> {});

  private final SqliteFile file;
  private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();
  private final Map<Puzzle, String> boardIds = new WeakHashMap<>();
  private final AtomicLong lastId = new AtomicLong();
  private final CompletableFuture<IOException> failure = new CompletableFuture<>();
  private final CompletableFuture<?> stopped;
  private final List<KeptRoom> kept;

  /** Opens the file, and reads the rooms that are open or have closed since the given time. */
  public Store(Path path, long closedSince) throws IOException {
    file = SqliteFile.own(path, StoredForm.FORMAT);
    try {
      kept = new Archive(file).rooms(closedSince);
      lastId.set(
          file.number(
              "SELECT max(id) FROM (SELECT max(id) AS id FROM rooms UNION SELECT max(id) FROM games)"));
    } catch (SQLException | IOException fault) {
      file.close();
      throw fault instanceof SQLException sql ? file.explain(sql) : (IOException) fault;
    }
    stopped =
        CompletableFuture.runAsync(
            this::drain, task -> new DefaultThreadFactory("store", true).newThread(task).start());
  }

  /** Hands over the rooms that were read, once. */
  public List<KeptRoom> takeKept() {
    List<KeptRoom> rooms = List.copyOf(kept);
    kept.clear();
    return rooms;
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

  private void drain() {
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
                  apply(change);
                }
              }
            });
      }
    } catch (SQLException fault) {
      failure.complete(file.explain(fault));
    }
    batch.forEach(request -> request.done().accept(!failure.isDone()));
  }

  private void apply(Change change) throws SQLException {
    if (change instanceof Change.TurnEnded turn) {
      Move move = turn.move();
      file.update(
          "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          turn.game(),
          turn.turn(),
          turn.seat(),
          turn.by(),
          turn.kind(),
          move == null ? null : move.label().direction().toString(),
          move == null ? null : move.label().number(),
          move instanceof Move.Guess guess ? guess.text() : null,
          turn.finished(),
          turn.nextSeat(),
          turn.at());
    } else if (change instanceof Change.RoomSaved room) {
      save(room);
    } else if (change instanceof Change.GameSaved game) {
      file.update(
          "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET seats = excluded.seats",
          game.id(),
          game.room(),
          game.round(),
          boardId(game.puzzle()),
          StoredForm.json(game.seats()),
          game.turnSeconds(),
          game.startedAt());
    } else if (change instanceof Change.DeskSaved desk) {
      file.update("INSERT OR REPLACE INTO desks VALUES (?, ?)", desk.room(), desk.desk());
    } else if (change instanceof Change.GameEnded ended) {
      file.update(
          "UPDATE games SET ended_at = ? WHERE id = ? AND ended_at IS NULL",
          ended.at(),
          ended.game());
    } else if (change instanceof Change.RoomClosed closed) {
      file.update("UPDATE rooms SET closed_at = ? WHERE id = ?", closed.at(), closed.room());
    }
  }

  private void save(Change.RoomSaved room) throws SQLException {
    file.update(
        "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, NULL)",
        room.id(),
        room.code(),
        room.needed(),
        room.puzzle() == null ? null : boardId(room.puzzle()),
        room.hosting());
    file.update("DELETE FROM players WHERE room = ?", room.id());
    for (int i = 0; i < room.players().size(); i++) {
      Change.Member player = room.players().get(i);
      file.update(
          "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          room.id(),
          i,
          player.name(),
          player.tokenHash(),
          player.address(),
          player.left(),
          player.game(),
          player.seat());
    }
  }

  private String boardId(Puzzle puzzle) throws SQLException {
    String id = boardIds.get(puzzle);
    if (id == null) {
      String json = StoredForm.board(puzzle);
      id = Digests.sha256(json.getBytes(UTF_8));
      file.update("INSERT OR IGNORE INTO boards VALUES (?, ?)", id, json);
      boardIds.put(puzzle, id);
    }
    return id;
  }

  /** Writes what is queued, and closes the file. */
  @Override
  public void close() {
    queue.add(STOP);
    stopped.join();
  }
}
