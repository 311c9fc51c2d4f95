package crossword.puzzle.layout;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/**
 * Runs two annealers side by side. They meet only at fixed counts of steps and of work, so the
 * result is the same on one core as on many.
 *
 * @param steps how many each takes, unless its work runs out first
 * @param work the most for each, as {@link BitGrid#work} counts it
 */
record Annealing(Words words, Tuning tuning, int steps, long work) {
  private static final int CHAINS = 2;
  private static final int STAGES = 20;

  Placement run(long seed, DoubleConsumer progress) {
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Annealer> chains =
        seeds.longs(CHAINS).mapToObj(each -> new Annealer(words, tuning, each)).toList();
    for (int stage = 0; stage < STAGES; stage++) {
      double from = (double) stage / STAGES;
      double to = (double) (stage + 1) / STAGES;
      long workSoFar = work / STAGES * (stage + 1);
      chains.parallelStream().forEach(chain -> chain.run(steps / STAGES, workSoFar, from, to));
      progress.accept(to);
    }
    return Collections.max(chains, Annealer.worstFirst()).best();
  }
}
