package crossword.script.run;

import crossword.script.language.Step;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import crossword.script.stage.Wire;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a run's bytes on the wire, divided as its {@link Cut} says, and remembers each write. */
final class Sender {
  /** After so many pieces, later writes go whole. Each piece for a live program costs a pause. */
  private static final int MOST_PIECES = 100_000;

  private static final int MOST_LIVE_PIECES = 1_000;

  /** {@code followsAnother} means that only sends on the same connection came just before it. */
  @SuppressWarnings("ArrayRecordComponent") // Writes are never compared.
  record Write(int line, byte[] bytes, boolean followsAnother) {}

  private final List<Write> writes = new ArrayList<>();
  private final ByteArrayOutputStream joined = new ByteArrayOutputStream();
  private final Stage stage;
  private final Cut cut;
  private @Nullable Wire lastWire;
  private String lastName = "";
  private int line;
  private int pieces;

  Sender(Stage stage, Cut cut) {
    this.stage = stage;
    this.cut = cut;
  }

  void begin(Step step) {
    if (!step.verb().sends() || !step.who().equals(lastName)) {
      flush();
    }
    line = step.line();
  }

  void send(String who, Wire wire, byte[] bytes) throws InterruptedException {
    if (bytes.length == 0) {
      return;
    }
    int number = writes.size();
    writes.add(new Write(line, bytes, wire.equals(lastWire)));
    lastWire = wire;
    lastName = who;
    if (cut instanceof Cut.Joined) {
      joined.writeBytes(bytes);
      return;
    }
    int from = 0;
    for (int offset : offsets(number, bytes.length)) {
      write(wire, Arrays.copyOfRange(bytes, from, offset));
      from = offset;
      pieces++;
      if (cut instanceof Cut.At) {
        stage.settle();
      } else {
        stage.pause();
      }
    }
    write(wire, Arrays.copyOfRange(bytes, from, bytes.length));
  }

  private int[] offsets(int number, int length) {
    if (cut instanceof Cut.At at && at.write() == number && at.offset() < length) {
      return new int[] {at.offset()};
    }
    boolean affordable = pieces < (stage.isLive() ? MOST_LIVE_PIECES : MOST_PIECES);
    return cut instanceof Cut.ByteAtATime && affordable ? Cuts.placesIn(length) : new int[0];
  }

  /** Ends a series of sends, and writes whatever was being joined. */
  void flush() {
    if (lastWire != null && joined.size() > 0) {
      write(lastWire, joined.toByteArray());
      joined.reset();
    }
    lastWire = null;
  }

  private void write(Wire wire, byte[] bytes) {
    stage.transcript().bytes(Transcript.Kind.BYTES_OUT, lastName, bytes);
    wire.write(bytes);
  }

  List<Write> writes() {
    return writes;
  }
}
