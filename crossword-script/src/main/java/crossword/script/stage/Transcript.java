package crossword.script.stage;

import crossword.script.language.Step;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** What happened in one run of a script, in order. Any thread may add to it. */
public final class Transcript {
  private static final int MOST_EVENTS = 2_000;
  private static final int MOST_BYTES_AN_EVENT = 2_048;

  /** "Out" is from the runner, and "in" is to it. */
  public enum Kind {
    STEP,
    BYTES_OUT,
    BYTES_IN,
    SIGNAL_OUT,
    SIGNAL_IN,
    NOTE
  }

  /**
   * One step, read, write or signal.
   *
   * @param text a step's source, what a signal such as a close was, or a note
   * @param start the first of the bytes that passed
   * @param number how many bytes passed, or the line of a step
   */
  @SuppressWarnings("ArrayRecordComponent") // Events are shown, and never compared.
  public record Event(
      Duration time, Kind kind, String who, String text, byte[] start, int number) {}

  private final Deque<Event> events = new ArrayDeque<>();
  private final Supplier<Duration> clock;
  private int forgotten;
  private boolean ended;

  public Transcript(Supplier<Duration> clock) {
    this.clock = clock;
  }

  public void step(Step step) {
    add(Kind.STEP, step.who(), step.source(), new byte[0], step.line());
  }

  public void bytes(Kind kind, String who, byte[] bytes) {
    add(
        kind,
        who,
        "",
        Arrays.copyOf(bytes, Math.min(bytes.length, MOST_BYTES_AN_EVENT)),
        bytes.length);
  }

  public void words(Kind kind, String who, String text) {
    add(kind, who, text, new byte[0], 0);
  }

  private synchronized void add(Kind kind, String who, String text, byte[] start, int number) {
    if (ended) {
      return;
    }
    events.add(new Event(clock.get(), kind, who, text, start, number));
    if (events.size() > MOST_EVENTS) {
      events.remove();
      forgotten++;
    }
  }

  /** Leaves out whatever follows, such as the closing of connections after a failure. */
  public synchronized void end() {
    ended = true;
  }

  public synchronized List<Event> events() {
    return List.copyOf(events);
  }

  /** Returns how many events came before those that are kept. */
  public synchronized int forgotten() {
    return forgotten;
  }
}
