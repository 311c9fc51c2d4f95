package crossword.testkit.sandbox;

import crossword.runtime.files.Folders;
import crossword.script.live.Launched;
import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The libraries of the Java starter. Each submission that uses Maven gets a copy, so that it need
 * not fetch them, and sees nothing else of the user's own repository.
 */
public final class MavenLibraries implements AutoCloseable {
  private static final String FROM_THE_USERS =
      "mvn -B -q -s mirror.xml -Dmaven.repo.local=repository package";

  private final Path starter;
  private @Nullable Path scratch;

  public MavenLibraries(Path starter) {
    this.starter = starter;
  }

  static Path usersOwn() {
    return Path.of(System.getProperty("user.home"), ".m2", "repository");
  }

  void copyTo(Path home) throws IOException, InterruptedException {
    copy(gathered(), home);
  }

  /** Builds the starter once, from an empty repository that is filled from the user's. */
  private synchronized Path gathered() throws IOException, InterruptedException {
    if (scratch == null) {
      scratch = Folders.temporary("crossword-maven");
      copyFiles(starter, scratch);
      Files.writeString(
          scratch.resolve("mirror.xml"),
          "<settings><mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>"
              + usersOwn().toUri().toString().replace("&", "&amp;")
              + "</url></mirror></mirrors></settings>");
      String line =
          FROM_THE_USERS
              + " || { rm -rf repository; mvn -B -q package && "
              + FROM_THE_USERS
              + "; }";
      try (Launched build = new Launched(new ShellCommand(line, scratch), () -> {})) {
        // If this fails, a submission's own build fetches what it lacks, or says why it cannot.
        build.statusWithin(Duration.ofMinutes(10));
      }
    }
    return scratch.resolve("repository");
  }

  static void copy(Path repository, Path home) throws IOException {
    if (Files.isDirectory(repository)) {
      copyFiles(repository, home.resolve(".m2/repository"));
    }
  }

  /** Without its notes of where each file came from, Maven takes them all as they are. */
  private static void copyFiles(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.toString().matches(".*(_remote\\.repositories|\\.lastUpdated)")) {
          Path copy = to.resolve(from.relativize(file).toString());
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      Folders.delete(scratch);
    }
  }
}
