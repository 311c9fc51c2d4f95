package crossword.script.run;

import crossword.script.language.Step;
import crossword.script.split.Send;
import crossword.script.split.Split;
import crossword.script.stage.Stage;
import crossword.script.stage.Transcript;
import crossword.script.stage.Wire;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a run's bytes on the wire, divided as its {@link Split} says, and remembers each send. */
public final class Sender {
  /** With no more cuts than this, the other side has time to answer each piece. */
  private static final int FEW_CUTS = 4;

  private final List<Send> sends = new ArrayList<>();
  private final ByteArrayOutputStream read = new ByteArrayOutputStream();
  private final Stage stage;
  private final Split split;
  private final boolean fewCuts;
  private @Nullable Wire lastWire;
  private String lastName = "";
  private String source = "the input";

  public Sender(Stage stage, Split split) {
    this.stage = stage;
    this.split = split;
    fewCuts = split.size() <= FEW_CUTS;
  }

  void begin(Step step) {
    if (!step.verb().sends() || !step.who().equals(lastName)) {
      flush();
    }
    source = "line " + step.line();
  }

  public void send(String who, Wire wire, byte[] bytes) throws InterruptedException {
    if (bytes.length == 0) {
      return;
    }
    if (!wire.equals(lastWire)) {
      flush();
    }
    int number = sends.size();
    sends.add(new Send(source, bytes, lastWire != null));
    lastWire = wire;
    lastName = who;
    int from = 0;
    for (int cut : split.cutsIn(number, bytes.length)) {
      read.write(bytes, from, cut - from);
      from = cut;
      writeRead();
      if (fewCuts) {
        stage.settle();
      } else {
        stage.pause();
      }
    }
    read.write(bytes, from, bytes.length - from);
    if (!split.joins(number + 1)) {
      writeRead();
      if (split.size() > 0) {
        stage.pause();
      }
    }
  }

  /** Ends a burst of sends. */
  void flush() {
    writeRead();
    lastWire = null;
  }

  private void writeRead() {
    if (lastWire != null && read.size() > 0) {
      byte[] bytes = read.toByteArray();
      read.reset();
      stage.transcript().bytes(Transcript.Kind.BYTES_OUT, lastName, bytes);
      lastWire.write(bytes);
    }
  }

  public List<Send> sends() {
    return sends;
  }
}
