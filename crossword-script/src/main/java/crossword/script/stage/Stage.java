package crossword.script.stage;

import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Where one run of a script is performed. No wait on any stage is endless. */
public interface Stage extends AutoCloseable {
  Transcript transcript();

  /** Returns the server's {@code host:port}. */
  String address();

  Wire connect(String who, Receiver inbox) throws IOException, InterruptedException;

  /**
   * Waits until the condition holds, or until it is clear that it will not.
   *
   * @param since the {@link System#nanoTime} at which the step began to wait
   */
  boolean await(BooleanSupplier condition, long since) throws InterruptedException;

  /** Says in a few words how long a step has waited in vain. */
  String waited(long since);

  /** Gives the other side the time to act on what it has been sent. */
  void settle() throws InterruptedException;

  /** Waits just long enough for the next write to arrive in a read of its own. */
  void pause() throws InterruptedException;

  void pass(Duration time) throws InterruptedException;

  /**
   * Performs a step that is not on the wire: the host's, a call, or one at a keyboard or screen.
   */
  void offstage(Step step, String text) throws ScriptFault, IOException, InterruptedException;

  /** Returns what went wrong inside the program, where that can be seen. */
  Optional<String> crash();

  /**
   * Ends a conversation that went well, and returns what is wrong with the state that it leaves.
   */
  Optional<String> finish();

  /**
   * Returns the sign that the code under test gave work to another thread. It waits a little for
   * one, in real time.
   */
  default Optional<String> strayWork() throws InterruptedException {
    return Optional.empty();
  }

  /**
   * After {@link #finish}, tells of the buffers of the whole JVM's allocators that the run has not
   * released. That is no proof of a leak: another thread may hold them, or a constant.
   */
  default Optional<String> sharedBuffersKept() {
    return Optional.empty();
  }

  /** Returns what launched programs have printed, and how they ended, as lines to show. */
  List<String> programReport() throws InterruptedException;

  @Override
  void close();
}
