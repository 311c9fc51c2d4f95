package crossword.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Acceptance files that are not part of the project. A test that needs them is skipped without
 * them.
 */
public final class Shared {
  private Shared() {}

  public static Path path(String name) {
    Path path = Path.of("../../shared").resolve(name);
    assumeTrue(Files.exists(path), "../shared/" + name + " is not here");
    return path;
  }

  public static List<Path> files(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(path(folder))) {
      List<Path> found = files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
      assertThat(found).isNotEmpty();
      return found;
    }
  }

  /** Returns the rows of a tab-separated file, without its header. */
  public static List<List<String>> table(String name) throws IOException {
    return Files.readAllLines(path(name)).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .toList();
  }
}
