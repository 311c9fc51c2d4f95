package crossword.script.split;

import java.util.BitSet;

/**
 * One way for the network to divide what is sent into reads. It is told by how it differs from a
 * read for each send. The bytes of all sends are numbered in one row, and a change at a number
 * concerns the gap before that byte: inside a send it is a cut, and at the start of one a join.
 *
 * <pre>
 * sends     a b c | d e f
 * numbers   0 1 2   3 4 5
 * {3, 4}    a b c d | e f      one frame and part of the next
 * </pre>
 */
public final class Split {
  public static final Split WHOLE = new Split(new int[] {0}, new BitSet());

  /** The number of each send's first byte in the whole run, and then the number of bytes. */
  private final int[] starts;

  private final BitSet changes;

  Split(int[] starts, BitSet changes) {
    this.starts = starts;
    this.changes = changes;
  }

  /** Returns whether this send, counted from 0, shares a read with the one before it. */
  public boolean joins(int send) {
    return send + 1 < starts.length && changes.get(starts[send]);
  }

  /** Returns where a send is cut. Its length may differ from the whole run's, as a token's can. */
  public int[] cutsIn(int send, int length) {
    if (send + 1 >= starts.length) {
      return new int[0];
    }
    int end = Math.min(starts[send] + length, starts[send + 1]);
    int next = changes.nextSetBit(starts[send] + 1);
    return next < 0 || next >= end
        ? new int[0]
        : changes.get(starts[send], end).stream().filter(offset -> offset > 0).toArray();
  }

  /** Returns the number of cuts and joins. */
  public int size() {
    return changes.cardinality();
  }

  /** Returns this split less some of its changes, counted from 0 in their order. */
  Split without(int from, int to) {
    BitSet fewer = (BitSet) changes.clone();
    changes.stream().skip(from).limit(to - from).forEach(fewer::clear);
    return new Split(starts, fewer);
  }
}
