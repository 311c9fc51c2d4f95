package crossword.script.split;

import crossword.script.language.Shown;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the splits to try, simplest first, from what was sent in the whole run. Sends that follow
 * each other on one connection make a burst, and the network can divide a burst anywhere. It cannot
 * join two bursts, because the sender waits for something in between.
 *
 * <p>One number sets the effort: the most single cuts. The other kinds are a share of it. All
 * sampling is seeded, so a script is always given the same splits.
 */
final class Splits {
  /** The bytes that one run may move, in and out, before the effort is lowered to pay for them. */
  private static final int USUAL_WEIGHT = 30_000;

  /** When single cuts are sampled, half are this near an end of a send, where the framing is. */
  private static final int NEAR = 128;

  private static final int LEAST_EFFORT = 3;
  private static final int LARGEST_SIZE_IN_A_ROW = 64;
  private static final int[] LARGE_SIZES = {256, 1024, 1460, 2048, 8192, 16_384};
  private static final long SEED = 1;

  private record Burst(int from, int to) {
    int length() {
      return to - from;
    }
  }

  private final Random random = new Random(SEED);
  private final List<Burst> bursts = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private final BitSet joins = new BitSet();
  private final BitSet insideSends = new BitSet();
  private final int[] starts;
  private final int length;
  private final int effort;
  private final int mostCutsInARun;
  private final List<Stream<BitSet>> kinds;
  private boolean sampled;

  /** {@code weight} is what the whole run cost, in bytes. */
  Splits(List<Send> sends, int mostSingleCuts, long weight) {
    starts = new int[sends.size() + 1];
    for (int i = 0; i < sends.size(); i++) {
      starts[i + 1] = Math.addExact(starts[i], sends.get(i).bytes().length);
      insideSends.set(starts[i] + 1, starts[i + 1]);
      joins.set(starts[i], sends.get(i).followsAnother());
      int from =
          sends.get(i).followsAnother() ? bursts.remove(bursts.size() - 1).from() : starts[i];
      bursts.add(new Burst(from, starts[i + 1]));
    }
    length = starts[sends.size()];
    effort =
        (int)
            Math.max(
                LEAST_EFFORT,
                (long) mostSingleCuts * USUAL_WEIGHT / Math.max(USUAL_WEIGHT, weight));
    mostCutsInARun = (int) Math.min(250_000, 300L * mostSingleCuts);
    kinds = List.of(singles(), joined(), pairs(), readSizes(), randomSplits());
  }

  /** Each split is made only when its turn comes. */
  Stream<Split> stream() {
    return kinds.stream()
        .reduce(Stream.empty(), Stream::concat)
        .map(changes -> new Split(starts, changes));
  }

  /** Says how much of each kind there is. */
  String extent() {
    return String.join(", ", words);
  }

  boolean leavesOutSingleCuts() {
    return sampled;
  }

  private Stream<BitSet> joined() {
    return joins.isEmpty() ? Stream.empty() : Stream.of(joins);
  }

  /**
   * A place is cut with the other sends apart. In a burst of several it is cut again with them
   * joined, which is counted here from {@code length} up.
   */
  private Stream<BitSet> singles() {
    BitSet all = (BitSet) insideSends.clone();
    for (Burst burst : bursts) {
      if (!joins.get(burst.from(), burst.to()).isEmpty()) {
        all.set(length + burst.from() + 1, length + burst.to());
      }
    }
    BitSet nearEnds = new BitSet();
    for (int start : starts) {
      nearEnds.set(Math.max(0, start - NEAR), start + NEAR + 1);
    }
    nearEnds.and(all);
    BitSet chosen = sample(nearEnds, effort / 2);
    BitSet others = (BitSet) all.clone();
    others.andNot(chosen);
    chosen.or(sample(others, effort - chosen.cardinality()));
    sampled = !chosen.equals(all);
    words.add(share(chosen.cardinality(), all.cardinality(), "single cuts"));
    return chosen.stream()
        .mapToObj(place -> place < length ? only(place) : readsEndingAt(place - length));
  }

  private BitSet sample(BitSet from, int count) {
    BitSet chosen = new BitSet();
    int left = from.cardinality();
    int wanted = count;
    for (int place = from.nextSetBit(0);
        place >= 0 && wanted > 0;
        place = from.nextSetBit(place + 1)) {
      if (random.nextInt(left--) < wanted) {
        chosen.set(place);
        wanted--;
      }
    }
    return chosen;
  }

  /** Every pair of the whole stream if that is short, or else of each of the shortest bursts. */
  private Stream<BitSet> pairs() {
    Burst everything = new Burst(0, length);
    List<Burst> stretches = new ArrayList<>();
    long count = 0;
    for (Burst stretch :
        pairsIn(everything) <= effort / 10
            ? List.of(everything)
            : bursts.stream().sorted(Comparator.comparingInt(Burst::length)).toList()) {
      if (count + pairsIn(stretch) <= effort / 10) {
        count += pairsIn(stretch);
        stretches.add(stretch);
      }
    }
    words.add(share(count, pairsIn(everything), "pairs"));
    List<int[]> pairs = new ArrayList<>();
    for (Burst stretch : stretches) {
      int[] places = placesIn(stretch).toArray();
      for (int second = 1; second < places.length; second++) {
        for (int first = 0; first < second; first++) {
          pairs.add(new int[] {places[first], places[second]});
        }
      }
    }
    return pairs.stream().map(this::readsEndingAt);
  }

  private IntStream placesIn(Burst stretch) {
    return IntStream.range(stretch.from(), stretch.to())
        .filter(place -> insideSends.get(place) || joins.get(place));
  }

  private long pairsIn(Burst stretch) {
    long places = placesIn(stretch).count();
    return places * (places - 1) / 2;
  }

  private Stream<BitSet> readSizes() {
    int longest = bursts.stream().mapToInt(Burst::length).max().orElse(0);
    int inARow = Math.max(1, Math.min(LARGEST_SIZE_IN_A_ROW, (int) Math.sqrt(effort) / 2));
    int[] sizes =
        IntStream.concat(
                IntStream.rangeClosed(1, inARow), IntStream.of(LARGE_SIZES).limit(inARow / 2))
            .filter(size -> size < longest)
            .toArray();
    words.add(
        Shown.count(sizes.length, "read size")
            + (length > mostCutsInARun ? " of up to " + Shown.count(mostCutsInARun, "read") : ""));
    return IntStream.of(sizes)
        .mapToObj(
            size ->
                readsEndingAt(
                    bursts.stream()
                        .flatMapToInt(
                            burst ->
                                IntStream.iterate(
                                    burst.from() + size,
                                    place -> place < burst.to(),
                                    place -> place + size))
                        .limit(mostCutsInARun)
                        .toArray()));
  }

  /** Cuts come in clusters, since a header or a letter that is cut twice is a few bytes long. */
  private Stream<BitSet> randomSplits() {
    int count = pairsIn(new Burst(0, length)) < 2 ? 0 : (int) Math.sqrt(effort);
    words.add(Shown.count(count, "random split"));
    return Stream.generate(
            () -> {
              int[] places = new int[2 << random.nextInt(6)];
              for (int i = 0; i < places.length; i++) {
                places[i] =
                    i == 0 || random.nextBoolean()
                        ? random.nextInt(length)
                        : (places[i - 1] + 1 + random.nextInt(4)) % length;
              }
              return readsEndingAt(places);
            })
        .limit(count);
  }

  private static BitSet only(int place) {
    BitSet changes = new BitSet();
    changes.set(place);
    return changes;
  }

  /** Joins every burst, and then divides them at these places alone. */
  private BitSet readsEndingAt(int... places) {
    BitSet changes = (BitSet) joins.clone();
    for (int place : places) {
      changes.set(place, insideSends.get(place));
    }
    return changes;
  }

  private static String share(long tried, long all, String things) {
    return tried == all
        ? String.format(Locale.ROOT, "all %,d %s", all, things)
        : String.format(Locale.ROOT, "%,d of %,d %s", tried, all, things);
  }
}
