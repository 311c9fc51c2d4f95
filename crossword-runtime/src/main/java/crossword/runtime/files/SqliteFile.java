package crossword.runtime.files;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;

/**
 * A data file, for one thread at a time. It is written only after it has proved to be whole, of the
 * right kind and of a known version, and only by one server.
 */
public final class SqliteFile implements AutoCloseable {
  private static final int CORRUPT = 11;
  private static final int FULL = 13;
  private static final int NOT_A_DATABASE = 26;

  /** Checking reads the whole file. In a larger one, damage is noticed when that part is read. */
  private static final long CHECKED_UP_TO_BYTES = 16 << 20;

  /**
   * A kind of file.
   *
   * @param schema the statements that create a file of the newest version
   * @param upgrades the statements that turn version 1 into 2, then 2 into 3, and so on
   */
  public record Format(String holds, int applicationId, String schema, List<String> upgrades) {
    int version() {
      return 1 + upgrades.size();
    }
  }

  /** Reads the row that a result set is on. */
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Statements that belong together. */
  public interface Work {
    void run() throws SQLException;
  }

  private final Path path;
  private final @Nullable FileChannel lock;
  private final Object identity;
  private Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  private SqliteFile(Path path, @Nullable FileChannel lock, Format format) throws IOException {
    this.path = path;
    this.lock = lock;
    try {
      connection = DriverManager.getConnection(SqliteDriver.url(path.toUri()));
    } catch (SQLException fault) {
      release(lock);
      throw explain(fault);
    }
    try {
      prepare(format);
      identity = identity(path);
    } catch (SQLException | IOException fault) {
      close();
      throw fault instanceof SQLException sql ? explain(sql) : (IOException) fault;
    }
  }

  /** Opens a file for the one server that may write it, creating it if need be. */
  public static SqliteFile own(Path path, Format format) throws IOException {
    SqliteDriver.load();
    FileChannel lock;
    try {
      // Beside the real file, so that a second name for it finds the same lock.
      lock =
          FileChannel.open(
              Path.of((Files.exists(path) ? path.toRealPath() : path) + ".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw FileFaults.cannot("write", path, e);
    }
    try {
      if (lock.tryLock() != null) {
        return new SqliteFile(path, lock, format);
      }
    } catch (OverlappingFileLockException heldInThisProcess) {
      // The same as held by another.
    }
    lock.close();
    throw new IOException(
        "Another server is using " + path + ". Stop it, or choose another file with --data.");
  }

  /** Opens a file to read, even while a server is writing it. */
  public static SqliteFile read(Path path, Format format) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new IOException("There is no file " + path + ".");
    }
    SqliteDriver.load();
    return new SqliteFile(path, null, format);
  }

  /** Windows has no such key, but there an open file cannot be deleted or replaced. */
  private static Object identity(Path path) throws IOException {
    return requireNonNullElse(
        Files.readAttributes(path, java.nio.file.attribute.BasicFileAttributes.class).fileKey(),
        path);
  }

  /**
   * Throws if the path no longer leads to the file that is open. Writing to a deleted file
   * succeeds, but nobody can ever read it again. Any thread may call this.
   */
  public void checkStillThere() throws IOException {
    if (!Files.exists(path) || !identity(path).equals(identity)) {
      throw new IOException(
          path
              + " was deleted, moved or replaced while the server was using it, so games can no longer be saved there.");
    }
  }

  private void prepare(Format format) throws SQLException, IOException {
    boolean fresh = lock != null && number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!fresh && number("PRAGMA application_id") != format.applicationId()) {
      throw new IOException(
          path + " is a database, but not of " + format.holds() + ". It was left as it is.");
    }
    if (!fresh && number("PRAGMA user_version") > format.version()) {
      throw new IOException(
          path + " is from a newer Crossword. Use that version. The file was left as it is.");
    }
    if (Files.size(path) <= CHECKED_UP_TO_BYTES
        && !query("PRAGMA quick_check", row -> row.getString(1)).equals(List.of("ok"))) {
      throw damaged();
    }
    if (lock != null) {
      // Without secure_delete, deleted names would stay in the file's free pages.
      execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    }
    if (fresh) {
      transaction(
          () ->
              execute(
                  format.schema()
                      + "; PRAGMA application_id = "
                      + format.applicationId()
                      + "; PRAGMA user_version = "
                      + format.version()));
    } else if (number("PRAGMA user_version") < format.version()) {
      upgrade(format);
    }
  }

  /**
   * A server upgrades the file itself, and keeps a copy for the older program. A reader must not
   * change the file, so it upgrades a private copy.
   */
  private void upgrade(Format format) throws SQLException, IOException {
    int version = (int) number("PRAGMA user_version");
    if (lock != null) {
      Path copy = Path.of(path + ".format-" + version);
      Path partial = Path.of(copy + ".partial");
      Files.deleteIfExists(partial);
      update("VACUUM INTO ?", partial.toAbsolutePath().toString());
      Files.move(partial, copy, StandardCopyOption.REPLACE_EXISTING);
    } else {
      connection.close();
      statements.clear();
      // An empty name gives a temporary database, which SQLite deletes when it is closed.
      connection = DriverManager.getConnection("jdbc:sqlite:");
      connection
          .unwrap(SQLiteConnection.class)
          .getDatabase()
          .restore("main", path.toString(), null);
    }
    transaction(
        () -> {
          for (String upgrade : format.upgrades().subList(version - 1, format.upgrades().size())) {
            execute(upgrade);
          }
          execute("PRAGMA user_version = " + format.version());
        });
    if (lock != null) {
      // An older program may have left deleted text in free pages.
      execute("VACUUM");
    }
  }

  /** Returns the copies that were kept of this file's older formats. */
  public List<Path> olderCopies(Format format) {
    return IntStream.range(1, format.version())
        .mapToObj(version -> Path.of(path + ".format-" + version))
        .filter(Files::exists)
        .toList();
  }

  /**
   * Moves the write-ahead log into the file and empties it. Returns false if a reader still needs
   * it.
   */
  public boolean emptyLog() throws SQLException {
    return number("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
  }

  /** Runs statements that have no values. */
  public void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  /** Runs the work as one transaction, which also gives its queries one unchanging view. */
  public void transaction(Work work) throws SQLException {
    update("BEGIN");
    try {
      work.run();
      update("COMMIT");
    } catch (SQLException | RuntimeException fault) {
      try {
        execute("ROLLBACK");
      } catch (SQLException alreadyRolledBack) {
        fault.addSuppressed(alreadyRolledBack);
      }
      throw fault;
    }
  }

  public void update(String sql, @Nullable Object... values) throws SQLException {
    bound(sql, values).executeUpdate();
  }

  public <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values)
      throws SQLException {
    List<T> all = new ArrayList<>();
    try (ResultSet rows = bound(sql, values).executeQuery()) {
      while (rows.next()) {
        all.add(reader.read(rows));
      }
    }
    return all;
  }

  public long number(String sql) throws SQLException {
    return query(sql, row -> row.getLong(1)).get(0);
  }

  private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {

      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  /** Puts a fault into words that say what to do. */
  public IOException explain(SQLException fault) {
    return switch (fault.getErrorCode() & 0xFF) {
      case CORRUPT, NOT_A_DATABASE -> damaged();
      case FULL ->
          new IOException(
              "The disk is full, so "
                  + path
                  + " cannot be written. What it holds is safe. Free some space and start again.",
              fault);
      default ->
          new IOException(
              "Cannot use "
                  + path
                  + ": "
                  + fault.getMessage()
                  + ". Check that its disk has space and can be written.",
              fault);
    };
  }

  public IOException damaged() {
    return new IOException(
        path
            + " is damaged, or is not a database. It was left as it is. Restore a backup, or choose another file with --data.");
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException failed) {
      // Everything committed is in the write-ahead log, which the next opening reads.
    }
    release(lock);
  }

  private static void release(@Nullable FileChannel lock) {
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException failed) {
      // The lock ends with the process.
    }
  }
}
