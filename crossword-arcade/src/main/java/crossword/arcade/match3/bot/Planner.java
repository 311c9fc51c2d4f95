package crossword.arcade.match3.bot;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Thinks all the time, on a thread of its own, and always has a move ready. It runs ever wider
 * searches for a line that is shorter than its plan, the last one sized to end just before the
 * answer is due.
 */
final class Planner implements AutoCloseable {
  private static final int HORIZON = 40;
  private static final int FIRST_WIDTH = 64;
  private static final long MEMORY = Math.min(256L << 20, Runtime.getRuntime().maxMemory() * 2 / 5);

  private final @Nullable BeamSearch search;
  private final Thread thinker = new Thread(this::think, "planner");
  private volatile Position position;
  private volatile long due;
  private volatile boolean closed;
  private BeamSearch.Line plan = new BeamSearch.Line(List.of(), false, false);

  /**
   * {@code due} is the {@link System#nanoTime} at which the first answer is likely to be needed.
   */
  Planner(Position start, int threads, long due) {
    position = start;
    this.due = due;
    search = PackedEngine.fits(start) ? new BeamSearch(start.definition(), threads) : null;
    thinker.setDaemon(true);
    thinker.start();
  }

  long evaluated() {
    return search == null ? 0 : search.evaluated();
  }

  Position position() {
    return position;
  }

  /** Returns how many moves the win that it has found still takes, if it has found one. */
  synchronized OptionalInt movesToWin() {
    return plan.wins() || position.won()
        ? OptionalInt.of(plan.moves().size())
        : OptionalInt.empty();
  }

  /** Waits until the deadline, or until more thought cannot help. */
  synchronized void ponder(long deadline) throws InterruptedException {
    due = deadline;
    for (long left = deadline - System.nanoTime();
        left > 0 && !plan.exhaustive() && search != null;
        left = deadline - System.nanoTime()) {
      NANOSECONDS.timedWait(this, left);
    }
  }

  /** Plays the best move known, and thinks on from there. Empty if there is no legal move. */
  synchronized Optional<Swap> move(long nextDue) {
    Optional<Swap> swap = plan.moves().stream().findFirst().or(this::greedy);
    swap.ifPresent(
        chosen -> {
          plan =
              new BeamSearch.Line(
                  plan.moves().stream().skip(1).toList(),
                  plan.wins(),
                  plan.wins() && plan.exhaustive());
          due = nextDue;
          position = position.play(chosen).orElseThrow();
          notifyAll();
        });
    return swap;
  }

  /** With no plan, takes the best single move that it can find in a moment, and no dead end. */
  private Optional<Swap> greedy() {
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(search == null ? 400 : 50);
    Swap best = null;
    long bestCost = Long.MAX_VALUE;
    for (Iterator<Swap> swaps = position.legalMoves().iterator();
        (best == null || deadline - System.nanoTime() > 0) && swaps.hasNext(); ) {
      Swap swap = swaps.next();
      Position after = position.play(swap).orElseThrow();
      boolean dead = !after.won() && after.legalMoves().findAny().isEmpty();
      long cost = dead ? Integer.MAX_VALUE : after.remaining();
      if (cost < bestCost) {
        best = swap;
        bestCost = cost;
      }
    }
    return Optional.ofNullable(best);
  }

  private void think() {
    try {
      double[] firings =
          search == null
              ? new double[0]
              : Difficulty.sample(
                  position, () -> closed || due - System.nanoTime() < SECONDS.toNanos(1));
      while (search != null && !closed) {
        Position root = position;
        widen(search, root, firings);
        awaitMove(root);
      }
    } catch (InterruptedException | RejectedExecutionException stopped) {
      // The game is over.
    }
  }

  private synchronized void awaitMove(Position root) throws InterruptedException {
    while (position.moves() == root.moves()) {
      wait();
    }
  }

  private void widen(BeamSearch beam, Position root, double[] firings) throws InterruptedException {
    BooleanSupplier moved = () -> closed || position.moves() != root.moves();
    SplittableRandom random = new SplittableRandom(root.moves());
    for (int width = FIRST_WIDTH, depth = depthFor(root); depth > 0; depth = depthFor(root)) {
      long started = System.nanoTime();
      Difficulty difficulty = new Difficulty(root, firings, random.nextDouble(0.7, 1.3));
      beam.run(root, difficulty, width, depth, moved).ifPresent(line -> consider(root, line));
      long now = System.nanoTime();
      double fitting = 0.85 * (due - now) / Math.max(1, now - started);
      // Leap to the search that fills the time, rather than spend half of it on the way there.
      double growth = fitting < 0 ? 2 : fitting < 16 ? fitting : 4;
      width = (int) Math.max(FIRST_WIDTH, Math.min(beam.widest(MEMORY, depth), width * growth));
    }
  }

  /** Returns how deep a search must go to beat the plan, or 0 if there is nothing to search for. */
  private synchronized int depthFor(Position root) {
    if (closed || position.moves() != root.moves() || root.won() || plan.exhaustive()) {
      return 0;
    }
    return plan.wins() ? plan.moves().size() - 1 : HORIZON;
  }

  private synchronized void consider(Position root, BeamSearch.Line line) {
    if (position.moves() != root.moves()) {
      return;
    }
    if (line.wins() || (!plan.wins() && line.moves().size() >= plan.moves().size())) {
      plan =
          new BeamSearch.Line(
              line.moves(),
              line.wins(),
              line.exhaustive() || (line.wins() && line.moves().size() == 1));
    } else if (line.exhaustive()) {
      plan = new BeamSearch.Line(plan.moves(), plan.wins(), true);
    }
    notifyAll();
  }

  @Override
  public void close() {
    closed = true;
    thinker.interrupt();
    if (search != null) {
      search.close();
    }
  }
}
