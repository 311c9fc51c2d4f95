package crossword.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.Puzzle;
import crossword.runtime.files.SqliteFile;
import crossword.runtime.text.Digests;
import crossword.server.game.Move;
import crossword.server.journal.Change;
import crossword.server.journal.RoomDetails;
import crossword.server.journal.StoredPlayer;
import java.sql.SQLException;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Turns each kind of {@link Change} into SQL. The caller supplies the transaction. */
final class ChangeWriter {
  private final SqliteFile file;

  /** The boards that are known to be in the file. */
  private final Map<Puzzle, String> boardIds = new WeakHashMap<>();

  ChangeWriter(SqliteFile file) {
    this.file = file;
  }

  void write(Change change) throws SQLException {
    if (change instanceof Change.MovePlayed played) {
      Move move = played.move();
      turn(
          played,
          move instanceof Move.Guess ? "guess" : "hint",
          move,
          played.verdict().finishesEntry());
    } else if (change instanceof Change.TurnPassed passed) {
      turn(passed, passed.reason().toString(), null, false);
    } else if (change instanceof Change.RoomSaved room) {
      room(room);
    } else if (change instanceof Change.GameSaved game) {
      game(game);
    } else if (change instanceof Change.GameEnded ended) {
      file.update(
          "UPDATE games SET ended_at = ? WHERE id = ? AND ended_at IS NULL",
          ended.at(),
          ended.game());
    } else if (change instanceof Change.RoomClosed closed) {
      file.update("UPDATE rooms SET closed_at = ? WHERE id = ?", closed.at(), closed.room());
    } else if (change instanceof Change.RoomDeleted deleted) {
      delete(deleted.room());
    } else if (change instanceof Change.SettingsChanged changed) {
      file.update(
          "UPDATE rooms SET settings = json_patch(settings, ?) WHERE id = ?",
          StoredForm.json(changed.settings()),
          changed.room());
    } else if (change instanceof Change.DocumentDeleted document) {
      file.update("DELETE FROM documents WHERE name = ?", document.name());
    } else if (change instanceof Change.DocumentSaved document) {
      file.update(
          "INSERT OR REPLACE INTO documents VALUES (?, ?)", document.name(), document.text());
    }
  }

  private void delete(long room) throws SQLException {
    file.update("DELETE FROM turns WHERE game IN (SELECT id FROM games WHERE room = ?)", room);
    file.update("DELETE FROM games WHERE room = ?", room);
    file.update("DELETE FROM players WHERE room = ?", room);
    file.update("DELETE FROM rooms WHERE id = ?", room);
  }

  private void turn(Change.TurnEnded turn, String kind, @Nullable Move move, boolean finished)
      throws SQLException {
    file.update(
        "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        turn.game(),
        turn.turn(),
        turn.seat(),
        turn.player(),
        kind,
        move == null ? null : move.label().direction().toString(),
        move == null ? null : move.label().number(),
        move instanceof Move.Guess guess ? guess.text() : null,
        finished,
        turn.nextSeat(),
        turn.at());
  }

  private void game(Change.GameSaved game) throws SQLException {
    file.update(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?) ON CONFLICT DO UPDATE SET seats = excluded.seats",
        game.id(),
        game.room(),
        game.round(),
        boardId(game.puzzle()),
        StoredForm.writeSeats(game.seats()),
        game.turnSeconds(),
        game.startedAt(),
        game.mode(),
        StoredForm.writeRules(game.rules()),
        game.firstSeat());
  }

  private void room(Change.RoomSaved room) throws SQLException {
    file.update(
        "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, NULL, ?)",
        room.id(),
        room.code(),
        room.puzzle() == null ? null : boardId(room.puzzle()),
        room.details() instanceof RoomDetails.PluggedIn other
            ? StoredForm.json(other.settings())
            : null,
        room.details() instanceof RoomDetails.Party party ? StoredForm.json(party) : null);
    file.update("DELETE FROM players WHERE room = ?", room.id());
    for (int i = 0; i < room.players().size(); i++) {
      StoredPlayer player = room.players().get(i);
      file.update(
          "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          room.id(),
          i,
          player.name(),
          player.tokenHash(),
          player.address(),
          player.left(),
          player.game(),
          player.seat(),
          player.earlierPoints(),
          player.wantsRematch());
    }
  }

  /** Stores the board if it is new, and returns its id. */
  private String boardId(Puzzle puzzle) throws SQLException {
    String id = boardIds.get(puzzle);
    if (id == null) {
      String json = StoredBoard.write(puzzle);
      id = Digests.sha256(json.getBytes(UTF_8));
      file.update("INSERT OR IGNORE INTO boards VALUES (?, ?)", id, json);
      boardIds.put(puzzle, id);
    }
    return id;
  }
}
