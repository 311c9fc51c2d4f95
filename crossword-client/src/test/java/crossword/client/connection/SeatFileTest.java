package crossword.client.connection;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.runtime.net.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatFileTest {
  private static final Address SERVER = new Address("127.0.0.1", 3456);

  @TempDir Path folder;

  @Test
  void aSeatThatIsInUseIsPassedOverAndOneThatWasLeftIsFound() throws IOException {
    SeatFile inUse = SeatFile.keep(folder, SERVER, "in use").orElseThrow();
    assertThat(SeatFile.find(folder, SERVER, Instant.now())).isEmpty();

    try (Stream<Path> files = Files.list(folder)) {
      String name = files.findFirst().orElseThrow().getFileName().toString();
      Files.writeString(folder.resolve(name.replace(".seat", "0.seat")), "left");
    }
    SeatFile found = SeatFile.find(folder, SERVER, Instant.now()).orElseThrow();

    assertThat(found.token()).isEqualTo("left");
    found.discard();
    inUse.discard();
    assertThat(folder).isEmptyDirectory();
  }
}
