package crossword.runtime.virtual;

import crossword.protocol.Framing;
import crossword.runtime.net.Initializers;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How the script runner finds, speaks to and starts a game. Found with {@link
 * java.util.ServiceLoader}.
 */
public interface ScriptedGame {
  /** A server's pipeline, and the steps that its host may take in a script. */
  record Server(ChannelHandler initializer, Function<String, CompletableFuture<?>> host) {
    public Server(Consumer<ChannelPipeline> pipeline) {
      this(
          Initializers.guarded(pipeline),
          step -> {
            throw new IllegalArgumentException("This game has no host.");
          });
    }
  }

  /** Returns the word that follows {@code game} in a script. */
  String name();

  /** Adds the handlers behind which a client's every {@code ByteBuf} is one message. */
  void addToClient(ChannelPipeline pipeline, Framing framing, String server);

  /** Returns the names of the options that it takes, besides the limits that all games have. */
  Set<String> options();

  /**
   * Starts a server that has no thread or clock of its own.
   *
   * @param folder holds the script's puzzle file, if it has one
   * @throws IllegalArgumentException for an option's wrong value
   */
  Server start(EventLoop loop, InstantSource clock, Path folder, Map<String, String> options)
      throws IOException;

  static int number(Map<String, String> options, String name, int otherwise) {
    String value = options.getOrDefault(name, String.valueOf(otherwise));
    if (!value.matches("\\d{1,9}")) {
      throw new IllegalArgumentException(
          "The option " + name + " takes a whole number, not \"" + value + "\".");
    }
    return Integer.parseInt(value);
  }

  /** Returns the one file in a script's folder. */
  static Path file(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException("This game needs a puzzle step."));
    }
  }
}
