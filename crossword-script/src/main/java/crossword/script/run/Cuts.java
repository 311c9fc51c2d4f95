package crossword.script.run;

import crossword.script.language.Shown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the cuts to try, from what a script wrote when it ran whole. */
final class Cuts {
  /** A write with more places than this is cut at both its ends, and at even steps between them. */
  private static final int MOST_PLACES_A_WRITE = 384;

  private static final int MOST_RUNS = 2_000;
  private static final long MOST_BYTES_IN_ALL_RUNS = 64 << 20;
  private static final int LIVE_RUNS = 3;
  private static final long SEED = 1;

  private Cuts() {}

  static List<Cut> toTry(List<Sender.Write> writes, boolean live) {
    List<Cut.At> places = new ArrayList<>();
    for (int i = 0; i < writes.size(); i++) {
      // Of a step that repeats, the first two writes stand for the others.
      if (i < 2 || writes.get(i).line() != writes.get(i - 2).line()) {
        for (int offset : placesIn(writes.get(i).bytes().length)) {
          places.add(new Cut.At(i, offset));
        }
      }
    }
    Collections.shuffle(places, new Random(SEED));
    long bytes = writes.stream().mapToLong(write -> write.bytes().length).sum();
    long affordable = Math.max(LIVE_RUNS, MOST_BYTES_IN_ALL_RUNS / Math.max(1, bytes));
    List<Cut> cuts = new ArrayList<>();
    places.stream()
        .limit(live ? LIVE_RUNS : Math.min(MOST_RUNS, affordable))
        .sorted(Comparator.comparingInt(Cut.At::write).thenComparingInt(Cut.At::offset))
        .forEach(cuts::add);
    if (!places.isEmpty()) {
      cuts.add(new Cut.ByteAtATime());
    }
    if (writes.stream().anyMatch(Sender.Write::followsAnother)) {
      cuts.add(new Cut.Joined());
    }
    return cuts;
  }

  /** Returns the offsets at which to cut a write of this length, in order. */
  static int[] placesIn(int length) {
    if (length - 1 <= MOST_PLACES_A_WRITE) {
      return IntStream.range(1, length).toArray();
    }
    int third = MOST_PLACES_A_WRITE / 3;
    return Stream.of(
            IntStream.rangeClosed(1, third),
            IntStream.range(0, third)
                .map(i -> (int) (third + 1 + (long) i * (length - 2 * third - 1) / third)),
            IntStream.range(length - third, length))
        .flatMapToInt(offsets -> offsets)
        .toArray();
  }

  /** Says what was done to the bytes. {@code writes} are those of the run that was cut. */
  static String describe(Cut cut, List<Sender.Write> writes) {
    String start = "The script passes whole, but fails ";
    if (cut instanceof Cut.At at && at.write() < writes.size()) {
      Sender.Write write = writes.get(at.write());
      byte[] bytes = write.bytes();
      int offset = Math.min(at.offset(), bytes.length);
      byte[] before = Arrays.copyOf(bytes, offset);
      byte[] after = Arrays.copyOfRange(bytes, offset, bytes.length);
      boolean text = Shown.isText(bytes);
      return start
          + "when line "
          + write.line()
          + " is cut after byte "
          + offset
          + " of "
          + bytes.length
          + "."
          + "\n  before the cut: "
          + (text ? Shown.text(before, offset) : Shown.hex(before, offset)).text()
          + "\n   after the cut: "
          + (text ? Shown.text(after, 0) : Shown.hex(after, 0)).text();
    } else if (cut instanceof Cut.At) {
      return "The script passed once, but failed when it was run again, before anything was cut. Does the server keep something from the last run?";
    }
    return start
        + (cut instanceof Cut.Joined
            ? "when sends that follow each other are joined into one read."
            : "when what it sends is cut into single bytes, a byte at a time.");
  }
}
