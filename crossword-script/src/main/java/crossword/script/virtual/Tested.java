package crossword.script.virtual;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A pipeline, as one run on a {@link VirtualStage} uses it. */
public interface Tested {
  /** Asked once for a server's sharable handler, and otherwise for each connection. */
  ChannelHandler handler();

  default boolean isClient() {
    return false;
  }

  /** Returns whether to wait, in real time, for a sign of work on another thread. */
  default boolean mayUseThreads() {
    return true;
  }

  /** Takes a {@code host} step. It refuses with an {@link IllegalArgumentException}. */
  default void host(String text) {
    throw new IllegalArgumentException("There is no host here.");
  }

  /** Returns what a {@code calls} step of this name does, with its connection and its text. */
  default Optional<BiConsumer<Channel, String>> call(String name) {
    return Optional.empty();
  }

  /** Returns whether it takes a message that has reached the end of the pipeline. */
  default boolean takesMessage(Object message) {
    return false;
  }

  /** Returns whether it takes an exception that has. One that is not taken fails the run. */
  default boolean takesException(Throwable cause) {
    return false;
  }

  /** Runs when every connection has closed, before buffers are counted. */
  default void afterRun() {}
}
