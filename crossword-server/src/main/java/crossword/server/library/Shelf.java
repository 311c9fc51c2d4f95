package crossword.server.library;

import crossword.runtime.files.Resources;
import crossword.server.puzzle.BadPuzzleException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The puzzle files that a server may play: those of a folder, or the ones built into the jar. */
public final class Shelf {
  private static final List<String> BUILT_IN =
      List.of(
          "animals.csv", "kitchen.csv", "music.csv", "networking.csv", "space.csv", "weather.csv");

  private final @Nullable Path folder;

  private Shelf(@Nullable Path folder) {
    this.folder = folder;
  }

  /**
   * Uses the named folder or else {@code gamedata}, also from inside a module, where an IDE starts.
   */
  public static Shelf find(@Nullable Path named, Path workingFolder) {
    Path here = workingFolder.resolve("gamedata");
    Path above = workingFolder.resolve("../gamedata");
    if (named != null || Files.isDirectory(here)) {
      return new Shelf(named != null ? named : here);
    }
    return new Shelf(
        Files.exists(workingFolder.resolve("pom.xml")) && Files.isDirectory(above) ? above : null);
  }

  /** Lists the files as they are now, without folders and hidden files. */
  public List<String> names() throws IOException {
    if (folder == null) {
      return BUILT_IN;
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.toFile().isHidden())
          .map(file -> String.valueOf(file.getFileName()))
          .sorted()
          .toList();
    }
  }

  /** Reads one of {@link #names()}. */
  public byte[] bytesOf(String name) throws BadPuzzleException {
    return folder == null
        ? Resources.bytes(Shelf.class, "/crossword/server/gamedata/" + name)
        : PuzzleLoader.bytesOf(folder.resolve(name));
  }

  @Override
  public String toString() {
    return folder == null
        ? "the puzzles built into the jar"
        : "the puzzles in " + folder.toAbsolutePath().normalize();
  }
}
