package crossword.runtime.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Whole folders. */
public final class Folders {
  private Folders() {}

  /** Deletes a temporary folder as far as it can. Links are deleted, and not followed. */
  public static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
    } catch (IOException | UncheckedIOException left) {
      // What stays is in the temporary folder, which the system clears.
    }
  }

  /**
   * Makes a folder for {@link #delete}. If the program is stopped before that, it is deleted then.
   */
  public static Path temporary(String prefix) throws IOException {
    return Leftovers.add(Files.createTempDirectory(prefix));
  }

  private static final class Leftovers {
    private static final Queue<Path> FOLDERS = new ConcurrentLinkedQueue<>();

    static {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> FOLDERS.forEach(Folders::delete)));
    }

    static Path add(Path folder) {
      FOLDERS.add(folder);
      return folder;
    }
  }
}
