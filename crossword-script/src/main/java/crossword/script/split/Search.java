package crossword.script.split;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a way of splitting the input that changes what a pipeline does. It runs the input
 * whole, and then divided as {@link Splits} says. The first split that fails is shrunk until no cut
 * or join can be left out.
 *
 * <p>Two kinds of evidence can be chance: output that differs from the whole run's, and a shared
 * buffer that is still held. Each counts only if it happens again and again.
 */
public final class Search<T extends Trial> {
  /** The most single cuts. That is enough for every byte of a send of 35 kB and its echo. */
  public static final int USUAL_EFFORT = 100_000;

  /** Each run on a socket takes real time. */
  public static final int LIVE_EFFORT = 3;

  private static final int REPEATS_OF_A_LEAK = 3;

  /** Chance then blames a right pipeline less than once in 100 million times. */
  private static final int REPEATS_OF_A_DIFFERENCE = 10;

  /** What a send or a piece of output costs a run besides its bytes, in bytes. */
  private static final int WEIGHT_OF_A_PIECE = 500;

  /** Runs the input once, on a fresh pipeline. */
  public interface Trials<T> {
    T run(Split split) throws IOException, InterruptedException;
  }

  /**
   * How a search ended.
   *
   * @param trial the run that failed, or else the whole one
   * @param failure why, and with which split
   */
  public record Verdict<T>(T trial, Optional<String> failure, Tried tried) {}

  private record Failure<T>(T trial, Split split, String words) {}

  private final String subject;
  private final Trials<T> trials;
  private @Nullable Baseline baseline;
  private volatile List<Send> sends = List.of();
  private volatile Split current = Split.WHOLE;
  private int runs = 1;
  private int repeats;

  /** {@code subject} starts a sentence, as "The script" does. */
  public Search(String subject, Trials<T> trials) {
    this.subject = subject;
    this.trials = trials;
  }

  /** {@code effort} is the most single cuts to try. With 0, the input is only run whole. */
  public Verdict<T> run(int effort) throws IOException, InterruptedException {
    T whole = trial(Split.WHOLE);
    sends = whole.sends();
    Optional<String> fault = faultOf(whole, Split.WHOLE);
    if (fault.isPresent() || effort == 0) {
      return new Verdict<>(whole, fault, new Tried(1, "", false));
    }
    baseline = new Baseline(whole);
    repeats = Math.max(LIVE_EFFORT, Math.min(effort, REPEATS_OF_A_DIFFERENCE));
    Splits splits = new Splits(sends, effort, weightOf(whole));
    for (Iterator<Split> each = splits.stream().iterator(); each.hasNext(); ) {
      runs++;
      Optional<Failure<T>> failure = judge(each.next());
      if (failure.isPresent()) {
        Failure<T> least = shrunk(failure.get(), 10 + 2 * (int) Math.sqrt(effort));
        return new Verdict<>(
            least.trial(),
            Optional.of(least.words() + "\n" + circumstance(least.split())),
            triedSoFar());
      }
    }
    return new Verdict<>(
        whole, Optional.empty(), new Tried(runs, splits.extent(), splits.leavesOutSingleCuts()));
  }

  public static int checkedEffort(int effort) {
    if (effort < 1) {
      throw new IllegalArgumentException("There must be at least 1 cut, not " + effort + ".");
    }
    return effort;
  }

  private static long weightOf(Trial whole) {
    return Stream.concat(
            whole.sends().stream().map(Send::bytes),
            whole.output().values().stream().flatMap(List::stream))
        .mapToLong(bytes -> bytes.length + WEIGHT_OF_A_PIECE)
        .sum();
  }

  private T trial(Split split) throws IOException, InterruptedException {
    current = split;
    return trials.run(split);
  }

  private Optional<Failure<T>> judge(Split split) throws IOException, InterruptedException {
    T trial = trial(split);
    Optional<String> fault = faultOf(trial, split);
    if (fault.isEmpty()) {
      fault = lastingDifference(trial, split);
    }
    return fault.map(words -> new Failure<>(trial, split, words));
  }

  private Optional<String> faultOf(T trial, Split split) throws IOException, InterruptedException {
    if (trial.fault().isPresent() || trial.sharedBuffersKept().isEmpty()) {
      return trial.fault();
    }
    // The first run is left out: it may also have made constants.
    Optional<String> kept = trial(split).sharedBuffersKept();
    for (int i = 1; i < REPEATS_OF_A_LEAK && kept.isPresent(); i++) {
      kept = trial(split).sharedBuffersKept().filter(kept.get()::equals);
    }
    return kept;
  }

  /** Whole runs come in twos, so that a value that alternates is seen to vary. */
  private Optional<String> lastingDifference(T trial, Split split)
      throws IOException, InterruptedException {
    Baseline known = requireNonNull(baseline);
    T latest = trial;
    for (int i = 0; i < repeats && known.difference(latest).isPresent(); i++) {
      known.learn(trial(Split.WHOLE));
      known.learn(trial(Split.WHOLE));
      if (known.difference(latest).isPresent()) {
        latest = trial(split);
      }
    }
    return known.difference(latest).flatMap(again -> known.difference(trial));
  }

  /** Leaves out all the changes, then each half of them, each quarter, and at last each one. */
  private Failure<T> shrunk(Failure<T> first, int mostRuns)
      throws IOException, InterruptedException {
    Failure<T> least = first;
    int runsLeft = mostRuns;
    for (int part = first.split().size(); part > 0; part = part == 1 ? 0 : (part + 1) / 2) {
      int from = 0;
      while (from < least.split().size() && runsLeft-- > 0) {
        Optional<Failure<T>> smaller = judge(least.split().without(from, from + part));
        least = smaller.orElse(least);
        from += smaller.isPresent() ? 0 : part;
      }
    }
    return least;
  }

  /** Tells of the split that is being run, if it is one, for a run that does not end. */
  public String whereItIs() {
    return baseline == null ? "" : "\n" + circumstance(current);
  }

  public Tried triedSoFar() {
    return new Tried(runs, "", false);
  }

  private String circumstance(Split split) {
    return split.size() == 0
        ? subject
            + " passed once, but failed when it was run again with nothing cut. Is something kept from the last run?"
        : subject + " passes whole, but fails when " + SplitText.of(split, sends);
  }
}
