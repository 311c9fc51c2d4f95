package crossword.runtime.files;

import java.io.IOException;
import java.net.URI;

/** What the JDBC driver needs before it can open a file. */
final class SqliteDriver {
  private SqliteDriver() {}

  /** SQLite is native code, which its driver must first unpack. */
  static void load() throws IOException {
    try {
      org.sqlite.SQLiteJDBCLoader.initialize();
    } catch (Exception | LinkageError fault) {
      throw new IOException(
          "Cannot unpack SQLite into the temporary folder "
              + System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"))
              + ". It must exist, have space, and allow programs to run. Name another with java -Djava.io.tmpdir=FOLDER.",
          fault);
    }
  }

  /**
   * SQLite allows no host in a URI, so a Windows share goes into the path: file:////server/share.
   */
  static String url(URI file) {
    return "jdbc:sqlite:file://"
        + (file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority())
        + file.getRawPath();
  }
}
