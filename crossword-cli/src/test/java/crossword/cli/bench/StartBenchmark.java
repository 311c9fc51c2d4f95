package crossword.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * How long each command takes to say its first words, through the launcher and from the portable
 * zip, and the CPU of a whole {@code check}. See docs/performance.md.
 */
public final class StartBenchmark {
  private static final Path ROOT = Path.of(System.getProperty("crossword.root"));
  private static final Path WORK = ROOT.resolve("crossword-cli/target/bench");
  private static final int ROUNDS = 9;
  private static final String SERVE = "serve --port 0 --bind 127.0.0.1";

  private record Launcher(String name, Path script) {}

  /** Takes one measurement, in milliseconds. */
  private interface Job {
    long measure(Path launcher) throws Exception;
  }

  private StartBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    Files.createDirectories(WORK);
    List<Launcher> launchers = new ArrayList<>();
    for (String folder : System.getProperty("crossword.builds").split(":", -1)) {
      Path build = Path.of(folder);
      String name = build.equals(ROOT) ? "this tree" : build.getFileName().toString();
      launchers.add(new Launcher(name, build.resolve("crossword")));
      Path inTheZip = unpackedZip(build);
      if (Files.exists(inTheZip)) {
        launchers.add(new Launcher(name + ", zip", inTheZip));
      }
    }
    for (Launcher launcher : launchers) {
      // The first command makes the class archive.
      start(launcher.script(), "\"$CROSSWORD\" --version").waitFor();
    }
    Process server = start(ROOT.resolve("crossword"), "exec \"$CROSSWORD\" " + SERVE);
    try {
      String port = readUntil(server, "\n").replaceAll("\\D", "");
      String play = "exec \"$CROSSWORD\" play 127.0.0.1:" + port;
      compare("play, to its first line", launchers, each -> until("\n", each, play));
      compare(
          "play on a terminal, to its first question",
          launchers,
          each -> until("hostname", each, onATerminal("play")));
    } finally {
      stop(server);
    }
    compare(
        "serve, to listening",
        launchers,
        each -> until("Listening", each, "exec \"$CROSSWORD\" " + SERVE));
    compare(
        "solve, to its first screen",
        launchers,
        each -> until("nearest the Sun", each, onATerminal("solve gamedata/space.csv")));
    compare("check, CPU", launchers, StartBenchmark::cpuOfCheck);
  }

  private static Path unpackedZip(Path build) throws Exception {
    Path folder = WORK.resolve(build.getFileName());
    start(
            build.resolve("crossword"),
            "rm -rf '%1$s' && \"$CROSSWORD\" bundle -o '%1$s.zip' && unzip -q '%1$s.zip' -d '%1$s'"
                .formatted(folder))
        .waitFor();
    return folder.resolve("Crossword/crossword");
  }

  private static String onATerminal(String words) {
    return "exec script -qfec 'stty cols 100 rows 40; exec \"$CROSSWORD\" " + words + "' /dev/null";
  }

  /** Alternates between the launchers. The first round is not counted. */
  private static void compare(String title, List<Launcher> launchers, Job job) throws Exception {
    System.out.println(title);
    Map<Launcher, List<Long>> times = new LinkedHashMap<>();
    for (Launcher launcher : launchers) {
      try {
        job.measure(launcher.script());
        times.put(launcher, new ArrayList<>());
      } catch (IOException cannot) {
        System.out.printf("  %-15s cannot: %s%n", launcher.name(), cannot.getMessage());
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      for (Launcher launcher : times.keySet()) {
        times.get(launcher).add(job.measure(launcher.script()));
      }
    }
    times.forEach(
        (launcher, each) -> {
          Collections.sort(each);
          System.out.printf(
              "  %-15s %5d ms, from %d to %d%n",
              launcher.name(), each.get(ROUNDS / 2), each.get(0), each.get(ROUNDS - 1));
        });
  }

  private static long until(String words, Path launcher, String command) throws Exception {
    long started = System.nanoTime();
    Process process = start(launcher, command);
    try {
      readUntil(process, words);
      return (System.nanoTime() - started) / 1_000_000;
    } finally {
      stop(process);
    }
  }

  /** The shell's {@code times} ends with its children's user and system time, as in 0m1.25s. */
  private static long cpuOfCheck(Path launcher) throws Exception {
    Process process =
        start(launcher, "\"$CROSSWORD\" check gamedata/space.csv >/dev/null && times; echo end");
    List<Double> seconds =
        Pattern.compile("0m([\\d.]+)s")
            .matcher(readUntil(process, "end"))
            .results()
            .map(time -> Double.valueOf(time.group(1)))
            .toList();
    if (seconds.size() != 4) {
      throw new IOException("check failed");
    }
    return Math.round(1000 * (seconds.get(2) + seconds.get(3)));
  }

  private static Process start(Path launcher, String command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", command)
            .directory(ROOT.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("CROSSWORD", launcher.toString());
    builder.environment().put("XDG_STATE_HOME", WORK.toString());
    builder.environment().put("TERM", "xterm-256color");
    Process process = builder.start();
    CompletableFuture.delayedExecutor(300, SECONDS).execute(process::destroyForcibly);
    return process;
  }

  private static String readUntil(Process process, String words) throws IOException {
    StringBuilder said = new StringBuilder();
    byte[] bytes = new byte[1 << 16];
    while (said.indexOf(words) < 0) {
      int count = process.getInputStream().read(bytes);
      if (count < 0) {
        throw new IOException("it ended first");
      }
      said.append(new String(bytes, 0, count, UTF_8));
    }
    return said.toString();
  }

  private static void stop(Process process) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    process.onExit().join();
  }
}
