package crossword.arcade.match3.bot;

import crossword.arcade.match3.Definition;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Searches level by level, keeping only the most promising positions of each.
 *
 * <p>Each level has two parallel phases. First the workers play every move of every parent, but
 * keep only a key (cost, parent, move) for the best children; a shared table of hashes merges
 * duplicates. Then they replay just those moves into the next level. So few positions are ever
 * stored, and there is no step on one thread. A dead end has no children, and so drops out by
 * itself.
 */
public final class BeamSearch implements AutoCloseable {
  private static final int MOVE_BITS = 11;
  private static final int PARENT_BITS = 21;
  private static final int NOISE_BITS = 8;
  private static final int BATCH = 32;

  /**
   * The best line found.
   *
   * @param wins whether it clears the board; if not, it is the most promising line of the last
   *     level
   * @param exhaustive whether no position had to be dropped
   */
  public record Line(List<Swap> moves, boolean wins, boolean exhaustive) {}

  private final ExecutorService threads;
  private final List<Worker> workers;
  private final LongAdder evaluated = new LongAdder();
  private final AtomicInteger nextParent = new AtomicInteger();
  private final int stride;
  private long[] parents = new long[0];
  private long[] children = new long[0];

  /** Unsynchronised on purpose: a lost write only lets a duplicate through. */
  private long[] seen = new long[0];

  private volatile long win;

  public BeamSearch(Definition definition, int threadCount) {
    threads = Executors.newFixedThreadPool(threadCount, new DefaultThreadFactory("search", true));
    workers = Stream.generate(() -> new Worker(definition)).limit(threadCount).toList();
    stride = workers.get(0).engine.stride;
  }

  /** Counts the moves that have been played, in all searches. */
  public long evaluated() {
    return evaluated.sum();
  }

  /** Returns the widest beam that fits in this many bytes, for a search of this depth. */
  int widest(long bytes, int depth) {
    return (int)
        Math.max(16, Math.min(1 << (PARENT_BITS - 1), bytes / (16L * stride + 160 + 4L * depth)));
  }

  /** Runs one search with the usual weights, as benchmarks do. */
  public Line run(Position root, int width, int depth) throws InterruptedException {
    return run(
            root,
            new Difficulty(root, Difficulty.sample(root, () -> false), 1),
            width,
            depth,
            () -> false)
        .orElseThrow();
  }

  /**
   * Returns the best line of at most {@code depth} moves, or nothing if the search was cancelled.
   */
  Optional<Line> run(
      Position root, Difficulty difficulty, int width, int depth, BooleanSupplier cancelled)
      throws InterruptedException {
    int share = Math.max(1, width / workers.size());
    reserve(share * workers.size());
    System.arraycopy(workers.get(0).engine.pack(root), 0, parents, 0, stride);
    List<int[]> history = new ArrayList<>();
    boolean exhaustive = true;
    int best = 0;
    int slots = Math.min(seen.length, Integer.highestOneBit(width) * 16);
    win = -1;
    for (int count = 1; history.size() < depth; ) {
      int parentCount = count;
      long salt = (System.nanoTime() | 1) * 0x9E37_79B9_7F4A_7C15L;
      nextParent.set(0);
      inParallel(worker -> worker.expand(parentCount, difficulty, share, slots, salt, cancelled));
      if (win >= 0) {
        history.add(new int[] {(int) win});
        return Optional.of(new Line(trace(history, 0), true, exhaustive));
      }
      if (cancelled.getAsBoolean()) {
        return Optional.empty();
      }
      count = 0;
      long bestKey = Long.MAX_VALUE;
      for (Worker worker : workers) {
        worker.firstChild = count;
        count += worker.size;
        exhaustive &= worker.threshold == Long.MAX_VALUE;
        if (worker.size > 0 && worker.keys[0] < bestKey) {
          bestKey = worker.keys[0];
          best = worker.firstChild;
        }
      }
      if (count == 0) {
        break;
      }
      int[] origins = new int[count];
      history.add(origins);
      inParallel(worker -> worker.replay(origins));
      long[] spare = parents;
      parents = children;
      children = spare;
    }
    return Optional.of(new Line(trace(history, best), false, exhaustive));
  }

  private void reserve(int width) {
    if (parents.length < width * stride) {
      parents = children = seen = new long[0];
      parents = new long[width * stride];
      children = new long[width * stride];
      seen = new long[Integer.highestOneBit(width) * 16];
    }
  }

  private static List<Swap> trace(List<int[]> history, int last) {
    Deque<Swap> moves = new ArrayDeque<>();
    for (int level = history.size() - 1, index = last; level >= 0; level--) {
      int origin = history.get(level)[index];
      moves.push(PackedEngine.toSwap(origin & ((1 << MOVE_BITS) - 1)));
      index = origin >>> MOVE_BITS;
    }
    return List.copyOf(moves);
  }

  private void inParallel(Consumer<Worker> phase) throws InterruptedException {
    for (Future<Object> done :
        threads.invokeAll(
            workers.stream()
                .map(worker -> Executors.callable(() -> phase.accept(worker)))
                .toList())) {
      try {
        done.get();
      } catch (ExecutionException fault) {
        throw new IllegalStateException(fault.getCause());
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private final class Worker {
    final PackedEngine engine;
    final int[] moves;
    final long[] child;
    long[] keys = new long[0];
    int size;
    long threshold;
    int firstChild;

    Worker(Definition definition) {
      engine = new PackedEngine(definition);
      moves = new int[engine.mostMoves()];
      child = new long[engine.stride + 16];
    }

    /**
     * Leaves the keys of this worker's best {@code share} children in {@link #keys}, best first.
     */
    void expand(
        int parentCount,
        Difficulty difficulty,
        int share,
        int slots,
        long salt,
        BooleanSupplier cancelled) {
      keys = keys.length < 2 * share ? new long[2 * share] : keys;
      size = 0;
      threshold = Long.MAX_VALUE;
      int batch = Math.min(BATCH, 1 + parentCount / 16);
      for (int first = nextParent.getAndAdd(batch);
          first < parentCount && win < 0 && !cancelled.getAsBoolean();
          first = nextParent.getAndAdd(batch)) {
        int played = 0;
        for (int parent = first; parent < Math.min(parentCount, first + batch); parent++) {
          played += expand(parent, difficulty, share, slots, salt);
        }
        evaluated.add(played);
      }
      keepBest(share);
    }

    private int expand(int parent, Difficulty difficulty, int share, int slots, long salt) {
      int count = engine.legalMoves(parents, parent * stride, moves);
      for (int i = 0; i < count; i++) {
        engine.play(parents, parent * stride, moves[i], child, 0);
        long cost = difficulty.cost(child, 0);
        long origin = ((long) parent << MOVE_BITS) | moves[i];
        if (cost == 0) {
          win = origin;
        } else if (cost << (32 + NOISE_BITS) < threshold) {
          long hash = engine.hash(child, 0) ^ salt;
          int slot = (int) (hash >>> 36) & (slots - 1);
          long key = (((cost << NOISE_BITS) | ((hash >>> 24) & 255)) << 32) | origin;
          if (key < threshold && seen[slot] != hash) {
            seen[slot] = hash;
            keys[size++] = key;
            if (size == 2 * share) {
              keepBest(share);
            }
          }
        }
      }
      return count;
    }

    private void keepBest(int share) {
      Arrays.sort(keys, 0, size);
      if (size > share) {
        size = share;
        threshold = keys[share - 1];
      }
    }

    void replay(int[] origins) {
      for (int i = 0; i < size; i++) {
        int origin = (int) keys[i];
        origins[firstChild + i] = origin;
        engine.play(
            parents,
            (origin >>> MOVE_BITS) * stride,
            origin & ((1 << MOVE_BITS) - 1),
            children,
            (firstChild + i) * stride);
      }
    }
  }
}
