package crossword.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Framing;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The server's CPU a guess beside two others, and its latency with many players. See
 * docs/performance.md.
 */
public final class ServerBenchmark {
  private static final Path ROOT = Path.of(System.getProperty("crossword.root"));
  private static final Path WORK = ROOT.resolve("crossword-server/target/bench");
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** On two busy cores the JIT compiler needs over a minute, and its time would be counted. */
  private static final List<Integer> WARM_UP_SECONDS = List.of(80, 20, 40, 15);

  private ServerBenchmark() {}

  static Puzzle puzzle() throws Exception {
    return new PuzzleLoader(ReadOptions.DEFAULT, 1)
        .load(Files.readAllBytes(ROOT.resolve("gamedata/space.csv")))
        .puzzle();
  }

  private record Server(Process process, int port) implements AutoCloseable {
    static Server start(String... command) throws Exception {
      Path output = Files.createTempFile(WORK, "server", ".log");
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectOutput(output.toFile())
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      builder.environment().put("NODE_ENV", "production");
      Process process = builder.start();
      for (int i = 0; i < 200 && Files.size(output) == 0; i++) {
        Thread.sleep(100);
      }
      return new Server(
          process, Integer.parseInt(Files.readAllLines(output).get(0).replaceAll("\\D", "")));
    }

    static Server crossword(String... flags) throws Exception {
      return start(
          Stream.concat(
                  Stream.of(
                      JAVA,
                      "-Xmx256m",
                      "-jar",
                      ROOT.resolve("crossword-cli/target/crossword.jar").toString(),
                      "serve",
                      "--port",
                      "0",
                      "--bind",
                      "127.0.0.1",
                      "--rooms",
                      "7000",
                      "--max-rate",
                      "0",
                      "--gamedata",
                      WORK.resolve("gamedata").toString()),
                  Arrays.stream(flags))
              .toArray(String[]::new));
    }

    double microsAGuess(Load load, int seconds) throws InterruptedException {
      Duration before = process.info().totalCpuDuration().orElseThrow();
      long guesses = load.guesses.sum();
      Thread.sleep(1000L * seconds);
      return process.info().totalCpuDuration().orElseThrow().minus(before).toNanos()
          / 1000.0
          / (load.guesses.sum() - guesses);
    }

    /** This collects all garbage, after which Java shrinks the heap. So measure times first. */
    long liveBytes() throws IOException {
      byte[] histogram =
          new ProcessBuilder(
                  JAVA.replaceFirst("java$", "jcmd"), "" + process.pid(), "GC.class_histogram")
              .start()
              .getInputStream()
              .readAllBytes();
      return Long.parseLong(new String(histogram, UTF_8).strip().replaceFirst("(?s).*\\s", ""));
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }

  public static void main(String[] arguments) throws Exception {
    Files.copy(
        ROOT.resolve("gamedata/space.csv"),
        Files.createDirectories(WORK.resolve("gamedata")).resolve("space.csv"),
        StandardCopyOption.REPLACE_EXISTING);
    Puzzle puzzle = puzzle();
    if (arguments.length == 0 || arguments[0].equals("cpu")) {
      compare(puzzle);
    }
    if (arguments.length == 0 || arguments[0].equals("crowd")) {
      crowd(puzzle, 6_000, 60);
      crowd(
          puzzle,
          3_334,
          15,
          "--data",
          Files.createTempDirectory(WORK, "data").resolve("games.db").toString());
    }
  }

  private static void compare(Puzzle puzzle) throws Exception {
    Files.writeString(
        WORK.resolve("puzzle.json"),
        CheckReport.ok("", new LoadedPuzzle(puzzle, List.of())).toString());
    try (Server ours = Server.crossword();
        Server bare =
            Server.start(
                JAVA,
                "-Xmx256m",
                "-Dcrossword.root=" + ROOT,
                "-cp",
                System.getProperty("java.class.path"),
                BareServer.class.getName());
        Server colyseus =
            Server.start(
                requireNonNullElse(System.getenv("NODE"), "node"),
                ROOT.resolve("crossword-server/bench/colyseus/room.mjs").toString(),
                WORK.resolve("puzzle.json").toString())) {
      List<Server> servers = List.of(ours, bare, ours, colyseus);
      double[][] micros = new double[4][5];
      for (int run = -1; run < 5; run++) {
        for (int i = 0; i < 4; i++) {
          try (Load load =
              new Load(
                  puzzle,
                  i < 2 ? Framing.LINES : Framing.WEBSOCKET,
                  servers.get(i).port(),
                  20,
                  0,
                  i == 3)) {
            double cost = servers.get(i).microsAGuess(load, run >= 0 ? 3 : WARM_UP_SECONDS.get(i));
            micros[i][Math.max(0, run)] = cost;
          }
        }
      }
      System.out.println(
          "Each run, in us: "
              + Arrays.stream(micros)
                  .map(runs -> Arrays.stream(runs).mapToLong(Math::round).boxed().toList())
                  .toList());
      double[] median =
          Arrays.stream(micros)
              .mapToDouble(runs -> Arrays.stream(runs).sorted().toArray()[2])
              .toArray();
      System.out.printf(
          "lines %.1f us, bare Netty %.1f us: %.2f times%nWebSocket with deltas %.1f us, Colyseus %.1f us: %.2f times%n",
          median[0], median[1], median[0] / median[1], median[2], median[3], median[2] / median[3]);
    }
  }

  private static void crowd(Puzzle puzzle, int rooms, int seconds, String... flags)
      throws Exception {
    try (Server server = Server.crossword(flags)) {
      try (Load warmUp = new Load(puzzle, Framing.LINES, server.port(), 20, 0, false)) {
        server.microsAGuess(warmUp, 30);
      }
      try (Load load = new Load(puzzle, Framing.LINES, server.port(), rooms, 1_000, false)) {
        for (int i = 0; i < 600 && load.playing.get() < rooms; i++) {
          Thread.sleep(100);
        }
        Thread.sleep(8_000);
        load.latencies.clear();
        double micros = server.microsAGuess(load, seconds);
        long[] sorted = load.latencies.stream().mapToLong(Long::longValue).sorted().toArray();
        System.out.printf(
            "%d players%s: %d errors, p99 %.1f ms, %.0f us a guess, %d bytes a player%n",
            3 * load.playing.get(),
            flags.length == 0 ? "" : " with --data",
            load.errors.sum(),
            sorted[sorted.length * 99 / 100] / 1e6,
            micros,
            server.liveBytes() / (3L * rooms));
      }
    }
  }
}
