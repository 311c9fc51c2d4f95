package crossword.testkit.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The user and the limits under which one submission's programs run, on Linux. */
final class Inmate {
  private static final int MOST_THREADS = 1_024;
  private static final long LARGEST_FILE = 256L << 20;

  /** Debian gives out no id from 60,000 to 64,999. */
  private static final int FIRST_ID = 60_000;

  private static final int IDS = 5_000;
  private static final AtomicInteger ADMITTED =
      new AtomicInteger(ThreadLocalRandom.current().nextInt(IDS));

  private final int id = FIRST_ID + ADMITTED.getAndIncrement() % IDS;
  final Path home;

  /** Its home is made beside its {@code work}. */
  Inmate(Path work) throws IOException {
    home = Files.createDirectory(work.resolveSibling("home"));
  }

  static boolean weAreRoot() throws IOException {
    return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
  }

  /** No limit on processes binds root, so root's submissions each become another user. */
  void isGiven(Path folder) throws IOException {
    if (weAreRoot()) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.toList()) {
          Files.setAttribute(file, "unix:uid", id, LinkOption.NOFOLLOW_LINKS);
        }
      }
    }
  }

  /** Returns the words that run the rest of a command as this user. */
  List<String> words() throws IOException {
    List<String> words = new ArrayList<>();
    if (weAreRoot()) {
      words.addAll(
          List.of(
              "setpriv",
              "--reuid=" + id,
              "--regid=" + id,
              "--clear-groups",
              "--inh-caps=-all",
              "--no-new-privs"));
    }
    words.addAll(
        List.of(
            "prlimit",
            "--nproc=" + MOST_THREADS,
            "--fsize=" + LARGEST_FILE,
            "--core=0",
            "env",
            "HOME=" + home,
            "LC_ALL=C.UTF-8",
            "PYTHONUNBUFFERED=1",
            // Java sizes its heap by the machine's memory, and finds its home by its user.
            "JAVA_TOOL_OPTIONS=-XX:MaxRAM=1g -Duser.home=" + home));
    return words;
  }
}
