package crossword.script.split;

import crossword.script.language.Shown;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Says what a split did to the bytes. */
final class SplitText {
  private static final int MOST_SHOWN = 6;

  private SplitText() {}

  /** Returns words that complete "It fails when". */
  static String of(Split split, List<Send> sends) {
    List<String> clauses = new ArrayList<>();
    List<byte[]> reads = new ArrayList<>();
    ByteArrayOutputStream read = new ByteArrayOutputStream();
    for (int i = 0; i < sends.size(); i++) {
      Send send = sends.get(i);
      int[] cuts = split.cutsIn(i, send.bytes().length);
      if (split.joins(i)) {
        clauses.add(send.name() + " is joined into one read with the send before it");
      }
      if (cuts.length > 0) {
        clauses.add(send.name() + " is cut after " + places(cuts) + " of " + send.bytes().length);
      }
      if (cuts.length > 0 || split.joins(i) || split.joins(i + 1)) {
        int from = 0;
        for (int to : cuts) {
          read.write(send.bytes(), from, to - from);
          reads.add(read.toByteArray());
          read.reset();
          from = to;
        }
        read.write(send.bytes(), from, send.bytes().length - from);
        if (!split.joins(i + 1)) {
          reads.add(read.toByteArray());
          read.reset();
        }
      }
    }
    return listed(clauses, ", and ") + "." + shown(reads, split.size() == 1);
  }

  private static String places(int[] cuts) {
    List<String> numbers = IntStream.of(cuts).mapToObj(Integer::toString).toList();
    return (cuts.length == 1 ? "byte " : "bytes ") + listed(numbers, " and ");
  }

  private static String listed(List<String> items, String beforeLast) {
    List<String> shown = new ArrayList<>(items.subList(0, Math.min(MOST_SHOWN, items.size())));
    if (items.size() > MOST_SHOWN) {
      shown.add((items.size() - MOST_SHOWN) + " more");
    }
    int last = shown.size() - 1;
    return last < 1
        ? String.join("", shown)
        : String.join(", ", shown.subList(0, last)) + beforeLast + shown.get(last);
  }

  /** Of the first read the end is shown, and of the others the start. */
  private static String shown(List<byte[]> reads, boolean oneChange) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    reads.forEach(all::writeBytes);
    boolean text = Shown.isText(all.toByteArray());
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < Math.min(MOST_SHOWN, reads.size()); i++) {
      String label =
          !oneChange || reads.size() != 2
              ? "read " + (i + 1)
              : i == 0 ? "before the cut" : " after the cut";
      byte[] read = reads.get(i);
      int offset = i == 0 && reads.size() > 1 ? read.length : 0;
      lines.append(
          "\n  "
              + label
              + ": "
              + (text ? Shown.text(read, offset) : Shown.hex(read, offset)).text());
    }
    return lines.toString();
  }
}
