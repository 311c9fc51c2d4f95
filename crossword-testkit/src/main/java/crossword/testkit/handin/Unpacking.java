package crossword.testkit.handin;

import static java.util.Objects.requireNonNull;

import crossword.runtime.files.FileFaults;
import crossword.script.language.Shown;
import crossword.testkit.handin.HandIn.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.input.BoundedInputStream;

/** Copies one hand-in into a folder, within bounds, and finds the work in it. */
public final class Unpacking {
  static final long MOST_BYTES = 200L << 20;
  private static final int MOST_FILES = 20_000;
  private static final int DEEPEST_FOLDER = 40;
  private static final int DEEPEST_ARCHIVE = 4;

  private final Path root;
  private long bytesLeft = MOST_BYTES;
  private int filesLeft = MOST_FILES;

  private Unpacking(Path root) {
    this.root = root;
  }

  /**
   * Returns the highest folder that holds work, or of several the last by name. Archives are opened
   * only while there is none, so an old zip that lies beside the work does no harm.
   */
  public static Path workOf(HandIn handIn, Path emptyFolder, Predicate<Path> holdsWork)
      throws IOException {
    Unpacking unpacking = new Unpacking(emptyFolder);
    try {
      for (Item item : handIn.items()) {
        unpacking.write(emptyFolder, item);
      }
      return unpacking.work(holdsWork);
    } catch (IOException fault) {
      throw new IOException("Cannot unpack it: " + FileFaults.cause(fault) + ".", fault);
    }
  }

  private Path work(Predicate<Path> holdsWork) throws IOException {
    for (int depth = 0; ; depth++) {
      Repairs.restoreNames(root);
      Optional<Path> work =
          all(Files::isDirectory).stream()
              .filter(holdsWork)
              .min(
                  Comparator.comparingInt(Path::getNameCount)
                      .thenComparing(Comparator.reverseOrder()));
      List<Path> archives =
          all(file -> Files.isRegularFile(file) && Archives.isArchive(FileNames.of(file)));
      if (work.isPresent() || archives.isEmpty()) {
        return work.isPresent() ? work.get() : insideLoneFolders(root);
      } else if (depth == DEEPEST_ARCHIVE) {
        throw new IOException("its archives lie more than " + DEEPEST_ARCHIVE + " deep");
      }
      for (Path archive : archives) {
        unpack(archive);
      }
    }
  }

  private static Path insideLoneFolders(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> inside = files.toList();
      return inside.size() == 1 && Files.isDirectory(inside.get(0))
          ? insideLoneFolders(inside.get(0))
          : folder;
    }
  }

  private List<Path> all(Predicate<Path> wanted) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(wanted).sorted().toList();
    }
  }

  private void unpack(Path archive) throws IOException {
    Path folder =
        FileNames.in(requireNonNull(archive.getParent()), FileNames.of(archive) + "-unpacked");
    try {
      Files.createDirectories(folder);
      Archives.forEachItem(archive, item -> write(folder, item));
    } catch (IOException fault) {
      throw new IOException(FileNames.of(archive) + ": " + FileFaults.cause(fault), fault);
    }
    Files.delete(archive);
  }

  private void write(Path folder, Item item) throws IOException {
    if (item.path().size() > DEEPEST_FOLDER) {
      throw new IOException("its folders lie more than " + DEEPEST_FOLDER + " deep");
    }
    Path file = folder;
    for (String name : item.path()) {
      file = FileNames.in(Files.createDirectories(file), name);
      filesLeft -= Files.isDirectory(file) ? 0 : 1;
    }
    if (filesLeft < 0) {
      throw new IOException("it has more than " + Shown.count(MOST_FILES, "file"));
    }
    try (InputStream bytes =
        BoundedInputStream.builder()
            .setInputStream(item.source().open())
            .setMaxCount(bytesLeft + 1)
            .get()) {
      bytesLeft -= Files.copy(bytes, file, StandardCopyOption.REPLACE_EXISTING);
    }
    if (bytesLeft < 0) {
      throw new IOException("it has more than " + (MOST_BYTES >> 20) + " MiB");
    }
  }
}
