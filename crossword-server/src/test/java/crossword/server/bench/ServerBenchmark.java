package crossword.server.bench;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Framing;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import crossword.server.bench.Comparison.Contender;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The server's CPU a guess beside two others, and its latency with many players. See
 * docs/performance.md.
 */
public final class ServerBenchmark {
  private static final Path ROOT = Path.of(System.getProperty("crossword.root"));
  private static final Path WORK = ROOT.resolve("crossword-server/target/bench");

  private ServerBenchmark() {}

  static Puzzle puzzle() throws Exception {
    return new PuzzleLoader(ReadOptions.DEFAULT, 1)
        .load(Files.readAllBytes(ROOT.resolve("gamedata/space.csv")))
        .puzzle();
  }

  public static void main(String[] arguments) throws Exception {
    Files.copy(
        ROOT.resolve("gamedata/space.csv"),
        Files.createDirectories(WORK.resolve("gamedata")).resolve("space.csv"),
        StandardCopyOption.REPLACE_EXISTING);
    Puzzle puzzle = puzzle();
    List<Path> builds =
        Arrays.stream(System.getProperty("crossword.builds").split(":")).map(Path::of).toList();
    List<String> parts =
        arguments.length == 0 ? List.of("cpu", "crowd", "stored") : List.of(arguments);
    if (parts.contains("cpu")) {
      compare(puzzle, builds);
    }
    for (Path build : builds) {
      if (parts.contains("crowd")) {
        crowd(build, puzzle, 6_000, 60);
      }
      if (parts.contains("stored")) {
        Path data = Files.createTempDirectory(WORK, "data").resolve("games.db");
        crowd(build, puzzle, 3_334, 15, "--data", data.toString());
      }
    }
  }

  private static String name(Path build) {
    return build.equals(ROOT) ? "this tree" : build.getFileName().toString();
  }

  private static ServerProcess crossword(Path build, String... flags) throws Exception {
    List<String> command = new ArrayList<>(List.of(ServerProcess.JAVA, "-Xmx256m", "-jar"));
    command.add(build.resolve("crossword-cli/target/crossword.jar").toString());
    command.addAll(List.of("serve --port 0 --bind 127.0.0.1 --rooms 7000 --max-rate 0".split(" ")));
    command.addAll(List.of("--gamedata", WORK.resolve("gamedata").toString()));
    command.addAll(List.of(flags));
    return ServerProcess.start(WORK, command);
  }

  private static ServerProcess bareNetty() throws Exception {
    return ServerProcess.start(
        WORK,
        List.of(
            ServerProcess.JAVA,
            "-Xmx256m",
            "-Dcrossword.root=" + ROOT,
            "-cp",
            System.getProperty("java.class.path"),
            BareServer.class.getName()));
  }

  private static ServerProcess colyseus(Puzzle puzzle) throws Exception {
    Path file = WORK.resolve("puzzle.json");
    Files.writeString(file, CheckReport.ok("", new LoadedPuzzle(puzzle, List.of())).toString());
    return ServerProcess.start(
        WORK,
        List.of(
            requireNonNullElse(System.getenv("NODE"), "node"),
            ROOT.resolve("crossword-server/bench/colyseus/room.mjs").toString(),
            file.toString()));
  }

  private static void compare(Puzzle puzzle, List<Path> builds) throws Exception {
    List<Contender> ours = new ArrayList<>();
    try {
      for (Path build : builds) {
        ours.add(new Contender(name(build), crossword(build), false));
      }
      try (ServerProcess bare = bareNetty()) {
        Comparison.run(puzzle, Framing.LINES, new Contender("bare Netty", bare, false), ours);
      }
      try (ServerProcess colyseus = colyseus(puzzle)) {
        Comparison.run(puzzle, Framing.WEBSOCKET, new Contender("Colyseus", colyseus, true), ours);
      }
    } finally {
      ours.forEach(contender -> contender.server().close());
    }
  }

  private static void crowd(Path build, Puzzle puzzle, int rooms, int seconds, String... flags)
      throws Exception {
    try (ServerProcess server = crossword(build, flags)) {
      try (Load warmUp = new Load(puzzle, Framing.LINES, server.port(), 20, 0, false)) {
        server.measure(warmUp, Duration.ofSeconds(30));
      }
      try (Load load = new Load(puzzle, Framing.LINES, server.port(), rooms, 1_000, false)) {
        load.awaitSeated();
        // The players' own pause to collect garbage would count as the server's, so it comes now.
        System.gc();
        Thread.sleep(8_000);
        load.latencies.clear();
        double micros = server.measure(load, Duration.ofSeconds(seconds)).microsAGuess();
        long[] sorted = load.latencies.stream().mapToLong(Long::longValue).sorted().toArray();
        System.out.printf(
            "%-10s %d players%s: %d errors, median %.1f ms, p99 %.1f ms, %.0f us a guess, %d bytes a player%n",
            name(build),
            3 * load.playing.get(),
            flags.length == 0 ? "" : " with --data",
            load.errors.sum(),
            sorted[sorted.length / 2] / 1e6,
            sorted[sorted.length * 99 / 100] / 1e6,
            micros,
            server.liveBytes() / (3L * rooms));
      }
    }
  }
}
