package crossword.client;

import static java.util.Objects.requireNonNull;

import crossword.client.connection.Network;
import crossword.client.console.Console;
import crossword.client.console.ConsoleThread;
import crossword.client.console.PipedConsole;
import crossword.client.console.TerminalConsole;
import crossword.client.session.ClientRun;
import crossword.runtime.files.StateFolder;
import crossword.runtime.net.Transport;
import io.netty.channel.EventLoopGroup;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The console client. Each call plays one game and any rematches, and returns 0 if it ended well
 * and 1 if not.
 */
public final class CrosswordClient {
  private CrosswordClient() {}

  /** Plays on the terminal or, where there is none, on standard input and output. */
  public static int play(ClientOptions options) throws InterruptedException {
    return onStandardStreams(options, true);
  }

  /**
   * Plays on two streams, in UTF-8. Each answer that is read is also printed after its question.
   */
  public static int play(ClientOptions options, InputStream in, OutputStream out)
      throws InterruptedException {
    ConsoleThread thread = new ConsoleThread();
    return run(options, new PipedConsole(in, out, true, thread::post), thread, null);
  }

  private static int onStandardStreams(ClientOptions options, boolean echo)
      throws InterruptedException {
    ConsoleThread thread = new ConsoleThread();
    Optional<TerminalConsole> terminal = TerminalConsole.open(thread::post);
    if (terminal.isPresent()) {
      return run(options, terminal.get(), thread, StateFolder.path().resolve("seats"));
    }
    // No offer to rejoin here: an extra question would put piped answers out of step.
    return run(options, new PipedConsole(System.in, System.out, echo, thread::post), thread, null);
  }

  private static int run(
      ClientOptions options, Console console, ConsoleThread thread, @Nullable Path seats)
      throws InterruptedException {
    // Netty is slow to start, and the first question can be asked without it.
    AtomicReference<@Nullable EventLoopGroup> loops = new AtomicReference<>();
    Network.Dialer dialer =
        (server, handlers) -> {
          if (loops.get() == null) {
            loops.set(Transport.loops(1));
          }
          return Transport.dial(requireNonNull(loops.get()), server, handlers);
        };
    ScheduledExecutorService timers = Executors.newSingleThreadScheduledExecutor();
    Network network =
        new Network(
            dialer,
            options.framing,
            timers,
            InstantSource.system(),
            new SplittableRandom(),
            thread);
    try {
      return new ClientRun(options.wishes(), console, thread, network, seats, null)
          .play(options.server);
    } finally {
      Optional.ofNullable(loops.get()).ifPresent(Transport::stop);
      timers.shutdownNow();
    }
  }

  /**
   * Runs {@code play} with no argument. An IDE's console shows what is typed, so it is not printed
   * again.
   */
  public static void main(String[] arguments) throws InterruptedException {
    System.exit(onStandardStreams(new ClientOptions(), false));
  }
}
