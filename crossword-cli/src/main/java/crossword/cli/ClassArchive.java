package crossword.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import crossword.runtime.files.Folders;
import crossword.runtime.text.Terminals;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the file from which Java loads the program's classes ready parsed, and so starts in less
 * than half the time. The launchers name it in the property {@code crossword.archive}.
 *
 * <p>It fits only one Java and one jar in one place, so it cannot be shipped. Java ignores one that
 * does not fit, and the first command after such a change makes another, in a process beside its
 * own: a {@link Rehearsal} lists the classes, and Java writes them out.
 */
final class ClassArchive {
  private static final String JAR = System.getProperty("java.class.path");

  /**
   * The exit statuses after a closed terminal, Ctrl-C and SIGTERM. The next command tries again.
   */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  private final File archive;

  /**
   * Says what the archive was made for, or tried for: a Java that cannot make one tries only once.
   */
  private final File label;

  private ClassArchive(String path) {
    archive = new File(path);
    label = new File(path.concat(".for"));
  }

  /** Returns a step that waits for the new archive, so that no process outlives the command. */
  static Runnable renewIfStale() {
    String path = System.getProperty("crossword.archive");
    try {
      if (path != null && new ClassArchive(path).needsMaking()) {
        Process maker = java(ClassArchive.class.getName(), path).start();
        return () -> {
          if (maker.isAlive() && Terminals.present()) {
            System.err.println("Preparing faster starts. This takes a few seconds, once.");
          }
          maker.onExit().join();
        };
      }
    } catch (IOException onlySlower) {
      // Everything works without an archive.
    }
    return () -> {};
  }

  private boolean needsMaking() throws IOException {
    return Files.isWritable(archive.getAbsoluteFile().getParentFile().toPath())
        && !(label.exists() && Files.readString(label.toPath()).equals(wantedLabel()));
  }

  private String wantedLabel() throws IOException {
    File jar = new File(JAR);
    return String.join(
        "\n",
        System.getProperty("java.home"),
        System.getProperty("java.vm.version"),
        jar.getCanonicalPath(),
        Long.toString(jar.lastModified()),
        Long.toString(archive.length()));
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    ClassArchive made = new ClassArchive(arguments[0]);
    try (FileChannel lock = FileChannel.open(Path.of(arguments[0] + ".lock"), CREATE, WRITE)) {
      if (lock.tryLock() != null && made.needsMaking()) {
        made.make();
      }
    }
  }

  private void make() throws IOException, InterruptedException {
    Path scratch = Files.createDirectories(Path.of(archive + ".new")).toAbsolutePath();
    Path classes = scratch.resolve("classes.txt");
    Path written = scratch.resolve("archive");
    try {
      ProcessBuilder rehearsal =
          java("-XX:DumpLoadedClassList=" + classes, Rehearsal.class.getName(), scratch.toString());
      rehearsal.environment().put("XDG_STATE_HOME", scratch.toString());
      // If it fails halfway, the classes up to there are still worth having.
      statusOf(rehearsal);
      int status =
          statusOf(
              java(
                  "-Xshare:dump",
                  "-XX:SharedClassListFile=" + classes,
                  "-XX:SharedArchiveFile=" + written));
      if (status == 0) {
        replaceWith(written);
      }
      if (!INTERRUPTED.contains(status)) {
        Files.writeString(label.toPath(), wantedLabel());
      }
    } finally {
      Folders.delete(scratch);
    }
  }

  private void replaceWith(Path written) {
    try {
      // Java writes it read-only, and Windows would then refuse to replace it.
      written.toFile().setWritable(true);
      Files.move(written, archive.toPath(), ATOMIC_MOVE);
    } catch (IOException inUse) {
      // Windows keeps a file that a running Java has loaded, so the old one fits after all.
    }
  }

  private static int statusOf(ProcessBuilder step) throws IOException, InterruptedException {
    Process process = step.start();
    process.waitFor(2, TimeUnit.MINUTES);
    return process.destroyForcibly().waitFor();
  }

  private static ProcessBuilder java(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", new File(JAR).getCanonicalPath()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD);
  }
}
