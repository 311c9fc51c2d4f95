package crossword.runtime.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteDriverTest {
  @ParameterizedTest
  @CsvSource({
    "file:///home/a%20b/games.db,jdbc:sqlite:file:///home/a%20b/games.db",
    "file:///C:/games.db,jdbc:sqlite:file:///C:/games.db",
    "file://server/share/games.db,jdbc:sqlite:file:////server/share/games.db"
  })
  void theAddressOfAFileNeverHasAHost(URI file, String url) {
    assertThat(SqliteDriver.url(file)).isEqualTo(url);
  }
}
