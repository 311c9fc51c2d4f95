package crossword.server.bench;

import crossword.protocol.Framing;
import crossword.puzzle.Puzzle;
import crossword.server.bench.ServerProcess.Cost;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The CPU a guess of several servers on one framing, against a rival. A shared machine's speed
 * changes by half from one second to the next, so they take many short turns.
 */
final class Comparison {
  private static final int ROOMS = 20;
  private static final int PARTS = 5;
  private static final int TURNS_A_PART = 25;
  private static final Duration TURN = Duration.ofMillis(200);

  record Contender(String name, ServerProcess server, boolean colyseus) {}

  /** A contender under its load, and what each part of the run has cost it. */
  private record Runner(Contender contender, Load load, List<Cost> parts) {
    Cost play(Duration time) throws InterruptedException {
      load.resume();
      Cost cost = contender.server().measure(load, time);
      load.pause();
      if (load.errors.sum() > 0 || cost.guesses() == 0) {
        throw new IllegalStateException(contender.name() + " has failed under its load.");
      }
      return cost;
    }

    double microsAGuess() {
      return parts.stream().reduce(Cost.NONE, Cost::plus).microsAGuess();
    }
  }

  private Comparison() {}

  static void run(Puzzle puzzle, Framing framing, Contender rival, List<Contender> others)
      throws Exception {
    List<Runner> runners = new ArrayList<>();
    try {
      for (Contender contender : Stream.concat(Stream.of(rival), others.stream()).toList()) {
        Load load =
            new Load(puzzle, framing, contender.server().port(), ROOMS, 0, contender.colyseus());
        Runner runner =
            new Runner(contender, load, new ArrayList<>(Collections.nCopies(PARTS, Cost.NONE)));
        runners.add(runner);
        warmUp(runner);
      }
      for (int turn = 0; turn < PARTS * TURNS_A_PART; turn++) {
        int part = turn / TURNS_A_PART;
        for (Runner runner : runners) {
          runner.parts().set(part, runner.parts().get(part).plus(runner.play(TURN)));
        }
      }
      runners.forEach(runner -> print(framing, runner, runners.get(0)));
    } finally {
      runners.forEach(runner -> runner.load().close());
    }
  }

  /** Plays until the JIT compiler, whose time would be counted, takes under 1% of a core. */
  private static void warmUp(Runner runner) throws Exception {
    if (runner.contender().colyseus()) {
      runner.play(Duration.ofSeconds(15));
      return;
    }
    ServerProcess server = runner.contender().server();
    double compiling = Double.MAX_VALUE;
    for (int i = 0; i < 15 && compiling > 0.1; i++) {
      double before = server.secondsCompiling();
      runner.play(Duration.ofSeconds(10));
      compiling = server.secondsCompiling() - before;
    }
  }

  private static void print(Framing framing, Runner runner, Runner rival) {
    DoubleSummaryStatistics ratios =
        IntStream.range(0, PARTS)
            .mapToDouble(
                part ->
                    runner.parts().get(part).microsAGuess()
                        / rival.parts().get(part).microsAGuess())
            .summaryStatistics();
    System.out.printf(
        "%-9s %-10s %6.1f us a guess, %.2f times %s (%.2f to %.2f over %d parts)%n",
        framing,
        runner.contender().name(),
        runner.microsAGuess(),
        runner.microsAGuess() / rival.microsAGuess(),
        rival.contender().name(),
        ratios.getMin(),
        ratios.getMax(),
        PARTS);
  }
}
