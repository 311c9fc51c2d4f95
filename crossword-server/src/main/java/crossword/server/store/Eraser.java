package crossword.server.store;

import crossword.runtime.files.SqliteFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;

/**
 * Removes what is left of deleted rooms outside the data file itself, which overwrites them at
 * once.
 */
final class Eraser {

  private static final String DELETED = " NOT IN (SELECT id FROM main.rooms)";

  private Eraser() {}

  /** Call it outside a transaction. */
  static void erase(SqliteFile file) throws IOException {
    try {
      if (!file.emptyLog()) {
        throw new IOException(
            "Another program is reading the data file, so its log still holds what was deleted. Close that program, and delete again.");
      }
    } catch (SQLException fault) {
      throw file.explain(fault);
    }
    for (Path copy : file.olderCopies(StoredForm.FORMAT)) {
      try {
        eraseFrom(copy, file);
      } catch (SQLException fault) {
        throw new IOException(
            "Cannot erase what was deleted from " + copy + ". Delete that file yourself.", fault);
      }
    }
  }

  private static void eraseFrom(Path copy, SqliteFile file) throws SQLException {
    file.update("ATTACH ? AS old", copy.toAbsolutePath().toString());
    try {
      if (file.number("SELECT count(*) FROM old.rooms WHERE id" + DELETED) > 0) {
        file.execute("PRAGMA old.secure_delete = ON");
        file.transaction(
            () ->
                file.execute(
                    String.join(
                        ";",
                        "DELETE FROM old.turns WHERE game IN (SELECT id FROM old.games WHERE room"
                            + DELETED
                            + ")",
                        "DELETE FROM old.games WHERE room" + DELETED,
                        "DELETE FROM old.players WHERE room" + DELETED,
                        "DELETE FROM old.rooms WHERE id" + DELETED)));
      }
    } finally {
      file.execute("DETACH old");
    }
  }
}
