package crossword.server.store;

import crossword.protocol.Direction;
import crossword.puzzle.Label;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.SqliteFile;
import crossword.server.game.Move;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads rooms back from a data file. */
public final class Archive {
  private final SqliteFile file;
  private final Map<String, Puzzle> boards = new HashMap<>();

  Archive(SqliteFile file) {
    this.file = file;
  }

  /** Reads every room of a file, which a server may be using. */
  public static List<KeptRoom> read(Path path) throws IOException {
    try (SqliteFile file = SqliteFile.read(path, StoredForm.FORMAT)) {
      return new Archive(file).rooms(0);
    }
  }

  List<KeptRoom> rooms(long closedSince) throws IOException {
    List<KeptRoom> rooms = new ArrayList<>();
    try {
      file.transaction(
          () ->
              rooms.addAll(
                  file.query(
                      "SELECT * FROM rooms WHERE closed_at IS NULL OR closed_at >= ? ORDER BY closed_at, id",
                      this::room,
                      closedSince)));
    } catch (SQLException fault) {
      throw file.explain(fault);
    } catch (IllegalArgumentException | IndexOutOfBoundsException nonsense) {
      throw file.damaged();
    }
    return rooms;
  }

  private KeptRoom room(ResultSet row) throws SQLException {
    long id = row.getLong("id");
    List<Change.Member> players =
        file.query(
            "SELECT * FROM players WHERE room = ? ORDER BY position",
            player ->
                new Change.Member(
                    player.getString("name"),
                    player.getString("token_hash"),
                    player.getString("address"),
                    player.getBoolean("gone"),
                    player.getLong("game"),
                    player.getInt("seat")),
            id);
    String board = row.getString("board");
    return new KeptRoom(
        new Change.RoomSaved(
            id,
            row.getString("code"),
            row.getInt("needed"),
            board == null ? null : board(board),
            row.getString("hosting"),
            players),
        String.join(
            "", file.query("SELECT json FROM desks WHERE room = ?", desk -> desk.getString(1), id)),
        row.getObject("closed_at") != null,
        file.query("SELECT * FROM games WHERE room = ? ORDER BY id", this::game, id));
  }

  private KeptRoom.KeptGame game(ResultSet row) throws SQLException {
    Change.GameSaved game =
        new Change.GameSaved(
            row.getLong("id"),
            row.getLong("room"),
            row.getInt("round"),
            board(row.getString("board")),
            List.of(StoredForm.parse(row.getString("seats"), String[].class)),
            row.getInt("turn_seconds"),
            row.getLong("started_at"));
    return new KeptRoom.KeptGame(
        game,
        row.getObject("ended_at") == null ? null : row.getLong("ended_at"),
        file.query("SELECT * FROM turns WHERE game = ? ORDER BY turn", Archive::turn, game.id()));
  }

  private static Change.TurnEnded turn(ResultSet row) throws SQLException {
    String direction = row.getString("direction");
    Move move = null;
    if (direction != null) {
      Label label =
          new Label(row.getInt("number"), Direction.valueOf(direction.toUpperCase(Locale.ROOT)));
      move =
          row.getString("kind").equals("hint")
              ? new Move.Hint(label)
              : new Move.Guess(label, row.getString("guess"));
    }
    return new Change.TurnEnded(
        row.getLong("game"),
        row.getInt("turn"),
        row.getInt("seat"),
        row.getString("player"),
        row.getString("kind"),
        move,
        row.getBoolean("finished"),
        row.getInt("next_seat"),
        row.getLong("at"));
  }

  private Puzzle board(String id) throws SQLException {
    Puzzle puzzle = boards.get(id);
    if (puzzle == null) {
      puzzle =
          StoredForm.puzzle(
              file.query("SELECT json FROM boards WHERE id = ?", row -> row.getString(1), id)
                  .get(0));
      boards.put(id, puzzle);
    }
    return puzzle;
  }
}
