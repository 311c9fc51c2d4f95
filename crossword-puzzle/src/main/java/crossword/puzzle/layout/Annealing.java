package crossword.puzzle.layout;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/**
 * Runs two annealers side by side. They meet only at fixed step counts, so the result is the same
 * on one core as on many.
 */
final class Annealing {
  private static final int CHAINS = 2;
  private static final int STAGES = 20;

  private Annealing() {}

  static Placement run(Words words, long seed, int steps, DoubleConsumer progress) {
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Annealer> chains =
        seeds.longs(CHAINS).mapToObj(each -> new Annealer(words, each)).toList();
    for (int stage = 0; stage < STAGES; stage++) {
      double from = (double) stage / STAGES;
      double to = (double) (stage + 1) / STAGES;
      chains.parallelStream().forEach(chain -> chain.run(steps / STAGES, from, to));
      progress.accept(to);
    }
    return Collections.max(chains, Annealer.worstFirst()).best();
  }
}
