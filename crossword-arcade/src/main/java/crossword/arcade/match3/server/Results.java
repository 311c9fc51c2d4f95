package crossword.arcade.match3.server;

import crossword.runtime.files.SqliteFile;
import crossword.runtime.log.Log;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Every result, in SQLite, written off the event loops. */
final class Results {
  private static final SqliteFile.Format FORMAT =
      new SqliteFile.Format(
          "match-3 results",
          0x4D415433,
          """
      CREATE TABLE results (
        id INTEGER PRIMARY KEY, team TEXT NOT NULL, game INTEGER NOT NULL, status TEXT NOT NULL,
        moves INTEGER NOT NULL, score INTEGER NOT NULL, evaluated INTEGER NOT NULL, reason TEXT NOT NULL,
        ended_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)
      """,
          List.of());

  private final SqliteFile file;
  private final Log log;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(new DefaultThreadFactory("results", true));

  Results(Path path, Consumer<Standing> earlier, Log log) throws IOException {
    this.log = log;
    file = SqliteFile.own(path, FORMAT);
    try {
      file.query(
              "SELECT team, game, status, moves, score, evaluated, reason FROM results ORDER BY id",
              row ->
                  new Standing(
                      row.getString(1),
                      row.getLong(2),
                      row.getString(3),
                      row.getInt(4),
                      row.getInt(5),
                      row.getLong(6),
                      row.getString(7)))
          .forEach(earlier);
    } catch (SQLException fault) {
      file.close();
      throw file.explain(fault);
    }
  }

  CompletableFuture<?> add(Standing result) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            file.checkStillThere();
            file.update(
                "INSERT INTO results (team, game, status, moves, score, evaluated, reason) VALUES (?, ?, ?, ?, ?, ?, ?)",
                result.team(),
                result.game(),
                result.status(),
                result.moves(),
                result.score(),
                result.evaluated(),
                result.reason());
          } catch (SQLException fault) {
            log.err("Not stored: " + result + ". " + file.explain(fault).getMessage());
          } catch (IOException gone) {
            log.err("Not stored: " + result + ". " + gone.getMessage());
          }
        },
        writer);
  }

  void close() {
    CompletableFuture.runAsync(file::close, writer).join();
  }
}
