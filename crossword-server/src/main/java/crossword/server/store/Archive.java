package crossword.server.store;

import static java.util.stream.Collectors.toSet;

import crossword.protocol.Direction;
import crossword.puzzle.Label;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.SqliteFile;
import crossword.server.game.Move;
import crossword.server.game.PassReason;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredPlayer;
import crossword.server.journal.StoredRoom;
import crossword.server.journal.StoredState;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Reads a data file back. */
public final class Archive {
  private static final int CACHED_BOARDS = 64;

  private final SqliteFile file;

  /** Games on the same board share one puzzle. The least recently used board comes first. */
  private final Map<String, Puzzle> boards = new LinkedHashMap<>(16, 0.75f, true);

  Archive(SqliteFile file) {
    this.file = file;
  }

  /**
   * Reads every round of a file, oldest room first, one round at a time. A server may be writing
   * the file meanwhile.
   *
   * @param wantedRoom says which rooms to read, by their ids
   */
  public static void forEachRound(Path path, LongPredicate wantedRoom, Consumer<StoredRoom> action)
      throws IOException {
    forEachRound(path, wantedRoom, round -> true, action);
  }

  /** Reads only the rounds with the wanted numbers. */
  public static void forEachRound(
      Path path, LongPredicate wantedRoom, IntPredicate wantedRound, Consumer<StoredRoom> action)
      throws IOException {
    try (SqliteFile file = SqliteFile.read(path, StoredForm.FORMAT)) {
      Archive archive = new Archive(file);
      archive.read(
          () -> {
            for (long id : file.query("SELECT id FROM rooms ORDER BY id", row -> row.getLong(1))) {
              if (wantedRoom.test(id)) {
                for (int round :
                    file.query(
                        "SELECT DISTINCT round FROM games WHERE room = ? ORDER BY round",
                        row -> row.getInt(1),
                        id)) {
                  if (wantedRound.test(round)) {
                    file.query(
                            "SELECT * FROM rooms WHERE id = ?", row -> archive.room(row, round), id)
                        .forEach(action);
                  }
                }
              }
            }
          });
    }
  }

  /** Returns the boards that were played, and the latest board of any other words. */
  public static List<Puzzle> boards(Path path) throws IOException {
    List<Puzzle> boards = new ArrayList<>();
    Set<Set<String>> wordLists = new HashSet<>();
    try (SqliteFile file = SqliteFile.read(path, StoredForm.FORMAT)) {
      new Archive(file)
          .read(
              () -> {
                for (Map.Entry<Puzzle, Boolean> found :
                    file.query(
                        "SELECT json, id IN (SELECT board FROM games) AS played FROM boards ORDER BY played DESC, rowid DESC",
                        row -> Map.entry(StoredBoard.read(row.getString(1)), row.getBoolean(2)))) {
                  Set<String> words =
                      found.getKey().entries().stream()
                          .map(entry -> entry.answer().text() + " " + entry.question())
                          .collect(toSet());
                  if (wordLists.add(words) || found.getValue()) {
                    boards.add(0, found.getKey());
                  }
                }
              });
    }
    return boards;
  }

  /** Returns the text of a {@link Change.DocumentSaved}. */
  public static Optional<String> document(Path path, String name) throws IOException {
    return texts(path, "SELECT text FROM documents WHERE name = ?", name).stream().findFirst();
  }

  /**
   * Lists the documents whose names start so, without reading them into memory. Each is given as a
   * JSON object with its {@code name}, its {@code length}, and as {@code fields} an array of the
   * values at these JSON paths.
   */
  public static List<String> outlines(Path path, String prefix, List<String> fields)
      throws IOException {
    return texts(
        path,
        "SELECT json_object('name', name, 'length', length(text), 'fields', json_extract(text"
            + ", ?".repeat(fields.size())
            + ")) FROM documents WHERE name GLOB ?",
        Stream.concat(fields.stream(), Stream.of(prefix + "*")).toArray());
  }

  private static List<String> texts(Path path, String sql, Object... values) throws IOException {
    try (SqliteFile file = SqliteFile.read(path, StoredForm.FORMAT)) {
      List<String> texts = new ArrayList<>();
      new Archive(file).read(() -> texts.addAll(file.query(sql, row -> row.getString(1), values)));
      return texts;
    }
  }

  /** Reads what a starting server needs, which leaves out older rounds and closed rooms. */
  StoredState state() throws IOException {
    List<StoredRoom> rooms = new ArrayList<>();

    read(
        () -> {
          rooms.addAll(
              file.query(
                  """
                  SELECT *, (SELECT max(round) FROM games WHERE room = rooms.id) AS latest_round
                  FROM rooms WHERE closed_at IS NULL ORDER BY id
                  """,
                  row -> room(row, row.getInt("latest_round"))));
        });
    return new StoredState(rooms);
  }

  private void read(SqliteFile.Work queries) throws IOException {
    try {
      file.transaction(queries);
    } catch (SQLException fault) {
      throw file.explain(fault);
    } catch (IllegalArgumentException | IndexOutOfBoundsException nonsense) {
      throw file.damaged();
    }
  }

  private StoredRoom room(ResultSet row, int round) throws SQLException {
    long id = row.getLong("id");
    String board = row.getString("board");
    return new StoredRoom(
        new Change.RoomSaved(
            id,
            row.getString("code"),
            board == null ? null : board(board),
            StoredForm.readDetails(row.getString("party"), row.getString("settings")),
            file.query(
                "SELECT * FROM players WHERE room = ? ORDER BY position", Archive::player, id)),
        file.query(
            "SELECT * FROM games WHERE room = ? AND round = ? ORDER BY id", this::game, id, round));
  }

  private static StoredPlayer player(ResultSet row) throws SQLException {
    return new StoredPlayer(
        row.getString("name"),
        row.getString("token_hash"),
        row.getString("address"),
        row.getBoolean("gone"),
        row.getLong("game"),
        row.getInt("seat"),
        row.getInt("earlier_points"),
        row.getBoolean("wants_rematch"));
  }

  private StoredGame game(ResultSet row) throws SQLException {
    Change.GameSaved saved =
        new Change.GameSaved(
            row.getLong("id"),
            row.getLong("room"),
            row.getInt("round"),
            row.getString("mode"),
            board(row.getString("board")),
            StoredForm.readSeats(row.getString("seats")),
            row.getInt("turn_seconds"),
            row.getLong("started_at"),
            StoredForm.readRules(row.getString("rules")),
            row.getInt("first_seat"));
    return new StoredGame(
        saved,
        row.getObject("ended_at") == null ? null : row.getLong("ended_at"),
        file.query("SELECT * FROM turns WHERE game = ? ORDER BY turn", Archive::turn, saved.id()));
  }

  private static Change.TurnEnded turn(ResultSet row) throws SQLException {
    long game = row.getLong("game");
    int turn = row.getInt("turn");
    int seat = row.getInt("seat");
    String player = row.getString("player");
    String kind = row.getString("kind");
    int nextSeat = row.getInt("next_seat");
    long at = row.getLong("at");
    String direction = row.getString("direction");
    if (direction == null) {
      return new Change.TurnPassed(
          game,
          turn,
          seat,
          player,
          PassReason.valueOf(kind.toUpperCase(Locale.ROOT)),
          nextSeat,
          at);
    }
    Label label =
        new Label(row.getInt("number"), Direction.valueOf(direction.toUpperCase(Locale.ROOT)));
    boolean finished = row.getBoolean("finished");
    if (kind.equals("hint")) {
      return new Change.MovePlayed(
          game,
          turn,
          seat,
          player,
          new Move.Hint(label),
          finished ? Verdict.CLOSING_HINT : Verdict.HINT,
          nextSeat,
          at);
    }
    return new Change.MovePlayed(
        game,
        turn,
        seat,
        player,
        new Move.Guess(label, row.getString("guess")),
        finished ? Verdict.CORRECT : Verdict.WRONG,
        nextSeat,
        at);
  }

  private Puzzle board(String id) throws SQLException {
    Puzzle puzzle = boards.get(id);
    if (puzzle == null) {
      puzzle =
          StoredBoard.read(
              file.query("SELECT json FROM boards WHERE id = ?", row -> row.getString(1), id)
                  .get(0));
      boards.put(id, puzzle);
      if (boards.size() > CACHED_BOARDS) {
        boards.remove(boards.keySet().iterator().next());
      }
    }
    return puzzle;
  }
}
