package crossword.runtime.files;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Where this user's programs keep what should outlast them. */
public final class StateFolder {
  private StateFolder() {}

  public static Path path() {
    return Stream.of(System.getenv("XDG_STATE_HOME"), System.getenv("LOCALAPPDATA"))
        .filter(folder -> folder != null && !folder.isBlank())
        .map(Path::of)
        .findFirst()
        .orElse(Path.of(System.getProperty("user.home"), ".local", "state"))
        .resolve("crossword");
  }
}
