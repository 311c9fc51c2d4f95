package crossword.testkit.course;

import crossword.runtime.files.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds students' work among files as they are handed in and unpacked. */
final class HandIns {
  private HandIns() {}

  /** Leaves out what an archive or a file manager adds, such as {@code .DS_Store}. */
  static List<Path> visibleIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> !String.valueOf(file.getFileName()).matches("(?s)\\..*|__MACOSX"))
          .sorted()
          .toList();
    } catch (IOException fault) {
      throw FileFaults.cannot("read", folder, fault);
    }
  }

  /**
   * An unpacked archive often has the work in a folder of its own, with at most the archive beside
   * it.
   */
  static Path workIn(Path submission, Commands given) throws IOException {
    List<Path> inside =
        visibleIn(submission).stream()
            .filter(file -> !file.toString().matches("(?is).*\\.(zip|tar|tgz|gz)"))
            .toList();
    if (inside.size() != 1 || !Files.isDirectory(inside.get(0), LinkOption.NOFOLLOW_LINKS)) {
      return submission;
    }
    // A command such as "python3 src/server.py" expects that one folder.
    boolean named = given.server().contains(inside.get(0).getFileName() + "/");
    return named ? submission : workIn(inside.get(0), given);
  }
}
