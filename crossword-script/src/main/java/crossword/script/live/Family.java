package crossword.script.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process and all that it has started. A process whose parent has ended is nobody's descendant,
 * so each family also inherits an environment variable of its own, by which Linux can find it.
 */
final class Family implements AutoCloseable {
  private static final String VARIABLE = "CROSSWORD_SCRIPT_RUN";
  private static final Duration TO_DIE = Duration.ofSeconds(5);

  private final String mark = UUID.randomUUID().toString();
  private final Thread atExit = new Thread(this::kill);
  private final boolean mayDetach;
  private volatile @Nullable ProcessHandle root;

  /** In a sandbox of their own, processes cannot detach, and the slow search for them is spared. */
  Family(boolean mayDetach) {
    this.mayDetach = mayDetach;
  }

  /**
   * The hook comes first and waits for this method, so that Ctrl-C at any moment leaves nothing.
   */
  synchronized Process start(ProcessBuilder builder) throws IOException {
    Runtime.getRuntime().addShutdownHook(atExit);
    // A runner that was itself launched keeps its own family's mark on what it starts.
    builder.environment().merge(VARIABLE, mark, String::concat);
    Process process = builder.start();
    root = process.toHandle();
    return process;
  }

  List<ProcessHandle> members() {
    return Stream.of(
            Stream.ofNullable(root).filter(ProcessHandle::isAlive),
            Stream.ofNullable(root)
                .filter(ProcessHandle::isAlive)
                .flatMap(ProcessHandle::descendants),
            mayDetach
                ? ProcessHandle.allProcesses().filter(this::isMarked)
                : Stream.<ProcessHandle>empty())
        .flatMap(processes -> processes)
        .distinct()
        .toList();
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
          .contains(mark);
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }

  /** Looks again after each round, in case a member was starting another. */
  private synchronized void kill() {
    ProcessHandle first = root;
    long deadline = System.nanoTime() + TO_DIE.toNanos();
    for (List<ProcessHandle> left = members();
        first != null && !left.isEmpty() && deadline - System.nanoTime() > 0;
        left = members()) {
      left.forEach(ProcessHandle::destroyForcibly);
      first.onExit().completeOnTimeout(first, 1, SECONDS).join();
    }
  }

  @Override
  public void close() {
    kill();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException exiting) {
      // The hook is running already, and does the same.
    }
  }
}
