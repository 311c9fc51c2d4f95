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

/**
 * A process and all that it has started. A process whose parent has ended is nobody's descendant,
 * so each family also inherits an environment variable of its own, by which Linux can find it.
 */
final class Family {
  private static final String VARIABLE = "CROSSWORD_SCRIPT_RUN";
  private static final Duration TO_DIE = Duration.ofSeconds(5);

  private final ProcessHandle root;
  private final String mark;

  Family(ProcessHandle root, String mark) {
    this.root = root;
    this.mark = mark;
  }

  /** Marks the process that a builder will start, and returns the mark. */
  static String mark(ProcessBuilder builder) {
    String mark = UUID.randomUUID().toString();
    // A runner that was itself launched keeps its own family's mark on what it starts.
    builder.environment().merge(VARIABLE, mark, String::concat);
    return mark;
  }

  List<ProcessHandle> members() {
    return Stream.of(
            Stream.of(root).filter(ProcessHandle::isAlive),
            root.descendants(),
            ProcessHandle.allProcesses().filter(this::isMarked))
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
  void kill() {
    long deadline = System.nanoTime() + TO_DIE.toNanos();
    for (List<ProcessHandle> left = members();
        !left.isEmpty() && deadline - System.nanoTime() > 0;
        left = members()) {
      left.forEach(ProcessHandle::destroyForcibly);
      root.onExit().completeOnTimeout(root, 1, SECONDS).join();
    }
  }
}
