package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.testkit.script.Step;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Where one script is performed. No wait on any stage is endless. */
public abstract class Stage implements AutoCloseable {
  abstract Peer connect(String who, Framing framing) throws IOException, InterruptedException;

  /** Waits until the condition holds, or until it is clear that it will not. */
  abstract boolean await(BooleanSupplier condition, long since) throws InterruptedException;

  /** Gives the other side the chance to act on what it has been sent. */
  abstract void settle() throws InterruptedException;

  abstract void pass(Duration time) throws InterruptedException;

  /**
   * Performs a step that is not on the wire: the host's, or a keyboard's. Returns what went wrong.
   */
  abstract Optional<String> offstage(Step.Verb verb, String who, String text)
      throws IOException, InterruptedException;

  @Override
  public abstract void close();
}
