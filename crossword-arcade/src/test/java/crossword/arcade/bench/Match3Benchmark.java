package crossword.arcade.bench;

import crossword.arcade.match3.Cells;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.bot.BeamSearch;
import crossword.arcade.match3.server.Contest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Moves evaluated a second by the whole beam search, on one thread and on two. Argument: a game
 * file.
 */
@State(Scope.Benchmark)
public class Match3Benchmark {
  @Param({"1", "2"})
  public int threads;

  @Param("")
  public String game;

  private Position start;
  private BeamSearch search;

  /** JMH reports this field as a rate. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Counted {
    public long moves;
  }

  @Setup
  public void open() throws IOException {
    // With counters that no short line can clear, no search ends early.
    Position opening = Contest.load(game.isEmpty() ? null : Path.of(game));
    Cells deep =
        new Cells(
            opening.counters().rows(),
            opening.counters().columns(),
            Collections.nCopies(opening.counters().data().size(), 15));
    start = new Position(opening.definition(), opening.candies(), deep, opening.offsets(), 0, 0);
    search = new BeamSearch(start.definition(), threads);
  }

  @TearDown
  public void close() {
    search.close();
  }

  @Benchmark
  public Object search(Counted counted) throws InterruptedException {
    long before = search.evaluated();
    Object line = search.run(start, 20_000, 8);
    counted.moves += search.evaluated() - before;
    return line;
  }

  public static void main(String[] arguments) throws RunnerException {
    new Runner(
            new OptionsBuilder()
                .include("Match3Benchmark")
                .param("game", arguments.length == 0 ? "" : arguments[0])
                .forks(1)
                .jvmArgs("-Xmx512m")
                .warmupIterations(2)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .build())
        .run();
  }
}
