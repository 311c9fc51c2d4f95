package crossword.testkit.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.script.live.ShellCommand;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stops a program that holds too much memory or has too many processes. It looks at {@code /proc}
 * five times a second. The kernel's own limit counts addresses and not memory, and Java, Node and
 * the address sanitizer all reserve far more than they use.
 */
final class Warden implements AutoCloseable {
  private static final int MOST_PROCESSES = 256;
  private static final Pattern FIELD =
      Pattern.compile("(?m)^(PPid|RssAnon|RssShmem|VmSwap):\\s*(\\d+)");

  private record Usage(long pid, long parent, long bytes) {}

  private final ScheduledExecutorService rounds =
      Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("warden", true));
  private final Map<Path, String> stoppedIn = new ConcurrentHashMap<>();
  private final long mostMemory;

  Warden(long mostMemory) {
    this.mostMemory = mostMemory;
    rounds.scheduleWithFixedDelay(this::look, 0, 200, MILLISECONDS);
  }

  /** Returns the same cell, which can now tell why its programs were stopped. */
  Confinement.Cell watching(Path work, Confinement.Cell cell) throws IOException {
    Path folder = work.toRealPath();
    return new Confinement.Cell() {
      @Override
      public ShellCommand command(String line) throws IOException {
        return cell.command(line);
      }

      @Override
      public Optional<String> limitPassed() {
        return Optional.ofNullable(stoppedIn.get(folder));
      }
    };
  }

  private void look() {
    Map<Long, List<Usage>> children =
        Stream.of(requireNonNullElse(new File("/proc").list(), new String[0]))
            .filter(name -> Character.isDigit(name.charAt(0)))
            .flatMap(pid -> usageOf(pid).stream())
            .collect(Collectors.groupingBy(Usage::parent));
    for (Usage program : children.getOrDefault(ProcessHandle.current().pid(), List.of())) {
      if (isStillStarting(program.pid())) {
        continue;
      }
      List<Usage> family =
          new ArrayList<>(usageOf(String.valueOf(program.pid())).stream().toList());
      for (int i = 0; i < family.size(); i++) {
        family.addAll(children.getOrDefault(family.get(i).pid(), List.of()));
      }
      if (family.size() > MOST_PROCESSES) {
        stop(family, "It was stopped for having more than " + MOST_PROCESSES + " processes.");
      } else if (family.stream().mapToLong(Usage::bytes).sum() > mostMemory) {
        stop(
            family, "It was stopped for using more than " + (mostMemory >> 20) + " MiB of memory.");
      }
    }
  }

  /**
   * Until a child has started its program, it shares this one's memory, and so its command line.
   */
  private static boolean isStillStarting(long pid) {
    try {
      return Arrays.equals(
          Files.readAllBytes(Path.of("/proc/" + pid + "/cmdline")),
          Files.readAllBytes(Path.of("/proc/self/cmdline")));
    } catch (IOException gone) {
      return true;
    }
  }

  private static Optional<Usage> usageOf(String pid) {
    try {
      Map<Boolean, Long> sums =
          FIELD
              .matcher(Files.readString(Path.of("/proc", pid, "status"), ISO_8859_1))
              .results()
              .collect(
                  Collectors.partitioningBy(
                      field -> field.group(1).equals("PPid"),
                      Collectors.summingLong(field -> Long.parseLong(field.group(2)))));
      return Optional.of(
          new Usage(
              Long.parseLong(pid),
              sums.getOrDefault(true, 0L),
              sums.getOrDefault(false, 0L) << 10));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  private void stop(List<Usage> family, String reason) {
    try {
      stoppedIn.put(
          Files.readSymbolicLink(Path.of("/proc/" + family.get(0).pid() + "/cwd")), reason);
    } catch (IOException gone) {
      // Nobody is left to be told why.
    }
    family.forEach(
        member -> ProcessHandle.of(member.pid()).ifPresent(ProcessHandle::destroyForcibly));
  }

  @Override
  public void close() {
    rounds.shutdownNow();
  }
}
