package crossword.server.bench;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Framing;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
  private static final int ROUNDS = 7;

  /** One row of the comparison. */
  private record Contender(
      String name, ServerProcess server, Framing framing, boolean colyseus, List<Double> micros) {
    Contender(String name, ServerProcess server, Framing framing, boolean colyseus) {
      this(name, server, framing, colyseus, new ArrayList<>());
    }

    double measure(Puzzle puzzle, int seconds) throws InterruptedException {
      try (Load load = new Load(puzzle, framing, server.port(), 20, 0, colyseus)) {
        return server.microsAGuess(load, seconds);
      }
    }

    double median() {
      return micros.stream().sorted().toList().get(micros.size() / 2);
    }
  }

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
    List<Contender> all = new ArrayList<>();
    try {
      all.add(new Contender("Colyseus", colyseus(puzzle), Framing.WEBSOCKET, true));
      all.add(new Contender("bare Netty", bareNetty(), Framing.LINES, false));
      for (Path build : builds) {
        ServerProcess server = crossword(build);
        all.add(new Contender(name(build), server, Framing.LINES, false));
        all.add(new Contender(name(build), server, Framing.WEBSOCKET, false));
      }
      // Twice, because one framing's warm-up has code of the other compiled again.
      for (int pass = 0; pass < 2; pass++) {
        for (Contender contender : all) {
          warmUp(contender, puzzle);
        }
      }
      for (int round = 0; round < ROUNDS; round++) {
        for (Contender contender : all) {
          contender.micros().add(contender.measure(puzzle, 3));
        }
      }
      for (Contender contender : all) {
        Contender rival = all.get(contender.framing() == Framing.LINES ? 1 : 0);
        System.out.printf(
            "%-9s %-10s %6.1f us a guess, %.2f times %s; each round: %s%n",
            contender.framing(),
            contender.name(),
            contender.median(),
            contender.median() / rival.median(),
            rival.name(),
            contender.micros().stream().map(Math::round).toList());
      }
    } finally {
      all.forEach(contender -> contender.server().close());
    }
  }

  /** Plays until the JIT compiler, whose time would be counted, takes under 3% of a core. */
  private static void warmUp(Contender contender, Puzzle puzzle) throws Exception {
    if (contender.colyseus()) {
      contender.measure(puzzle, 8);
      return;
    }
    double compiling = Double.MAX_VALUE;
    for (int i = 0; i < 24 && compiling > 0.15; i++) {
      double before = contender.server().secondsCompiling();
      contender.measure(puzzle, 5);
      compiling = contender.server().secondsCompiling() - before;
    }
  }

  private static void crowd(Path build, Puzzle puzzle, int rooms, int seconds, String... flags)
      throws Exception {
    try (ServerProcess server = crossword(build, flags)) {
      try (Load warmUp = new Load(puzzle, Framing.LINES, server.port(), 20, 0, false)) {
        server.microsAGuess(warmUp, 30);
      }
      try (Load load = new Load(puzzle, Framing.LINES, server.port(), rooms, 1_000, false)) {
        load.awaitSeated();
        Thread.sleep(8_000);
        load.latencies.clear();
        double micros = server.microsAGuess(load, seconds);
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
