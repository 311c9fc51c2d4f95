package crossword.testkit.sandbox;

import static java.util.Objects.requireNonNull;

import crossword.runtime.files.Folders;
import crossword.script.live.Launched;
import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.dhatim.fastexcel.reader.Cell;

/**
 * Gives each program a view of its own: the system's programs, its copy of the submission, an empty
 * home and a new {@code /tmp}. It sees no other process. It shares the network, or no script could
 * reach it.
 */
public final class Bubblewrap implements Confinement {
  private static final long MOST_MEMORY = 1L << 30;
  private static final List<String> SYSTEM =
      List.of(
          "/usr",
          "/bin",
          "/sbin",
          "/lib",
          "/lib32",
          "/lib64",
          "/etc",
          "/nix/store",
          "/run/systemd/resolve");

  private final List<Path> readable = new ArrayList<>();
  private final MavenLibraries libraries;
  private final String searchPath = Installations.searchPath();
  private final Warden warden = new Warden(MOST_MEMORY);

  private Bubblewrap(Collection<Path> shown, MavenLibraries libraries) throws IOException {
    this.libraries = libraries;
    SYSTEM.stream().map(Path::of).forEach(readable::add);
    readable.addAll(shown);
  }

  /**
   * Fails, and says why, where programs cannot be confined.
   *
   * @param shown what every program may read besides the system's files
   */
  public static Bubblewrap open(Collection<Path> shown, MavenLibraries libraries)
      throws IOException, InterruptedException {
    Bubblewrap confinement = new Bubblewrap(shown, libraries);
    Optional<String> obstacle = confinement.obstacle();
    if (obstacle.isPresent()) {
      confinement.close();
      throw new IOException(
          "Nothing was marked, because submissions cannot be confined here: "
              + obstacle.get()
              + "\nWith --unconfined they run with your rights, so use an account or a machine that you can spare.");
    }
    return confinement;
  }

  private Optional<String> obstacle() throws IOException, InterruptedException {
    if (!System.getProperty("os.name").equals("Linux")) {
      return Optional.of("that needs Linux, which on Windows may be WSL 2.");
    } else if (Installations.onPath("bwrap").isEmpty()) {
      return Optional.of("there is no bwrap command. Install the package bubblewrap.");
    }
    Path scratch = Files.createTempDirectory("crossword-trial");
    try (Launched trial =
        new Launched(
            admit(Files.createDirectory(scratch.resolve("work")), false).command("true & wait"),
            () -> {})) {
      return trial.statusWithin(Duration.ofSeconds(30)).orElse(-1) == 0
          ? Optional.empty()
          : Optional.of(String.join("\n", trial.report("bubblewrap")));
    } finally {
      Folders.delete(scratch);
    }
  }

  @Override
  public Cell admit(Path work, boolean usesMaven) throws IOException, InterruptedException {
    Inmate inmate = new Inmate(work);
    if (usesMaven) {
      libraries.copyTo(inmate.home);
    }
    inmate.isGiven(work);
    inmate.isGiven(inmate.home);
    return warden.watching(work, line -> new ShellCommand(line, work, wrapper(work, inmate)));
  }

  private List<String> wrapper(Path work, Inmate inmate) throws IOException {
    // Others are mounted below /tmp, so a program must have had no chance to leave a link in it.
    Path temporary = Files.createTempDirectory(requireNonNull(work.getParent()), "tmp");
    inmate.isGiven(temporary);
    List<String> words = new ArrayList<>(List.of("env", "-i", "PATH=" + searchPath));
    Optional.ofNullable(System.getenv("JAVA_HOME"))
        .ifPresent(home -> words.add("JAVA_HOME=" + home));
    words.addAll(
        List.of(
            "bwrap",
            "--die-with-parent",
            "--new-session",
            "--unshare-pid",
            "--unshare-ipc",
            "--unshare-uts",
            "--proc",
            "/proc",
            "--dev",
            "/dev"));
    words.addAll(
        List.of(
            "--bind", temporary.toString(), "/tmp", "--bind", temporary.toString(), "/dev/shm"));
    readable.forEach(path -> mount(words, "--ro-bind-try", path));
    mount(words, "--bind", work);
    mount(words, "--bind", inmate.home);
    words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", work.toString()));
    words.addAll(inmate.words());
    return words;
  }

  /** The folders above a mount are made first, or only root could pass through them. */
  private static void mount(List<String> words, String how, Path path) {
    for (int depth = 1; depth < path.getNameCount(); depth++) {
      words.addAll(List.of("--dir", "/" + path.subpath(0, depth)));
    }
    words.addAll(List.of(how, path.toString(), path.toString()));
  }

  @Override
  public void close() {
    warden.close();
    libraries.close();
  }
}
