package crossword.script.live;

import crossword.script.language.Shown;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** A server that has been started on a free port. Several runs may use it, one after another. */
public final class LaunchedServer implements AutoCloseable {
  /** Ports that launched servers have been given, and may not have taken yet. */
  private static final Set<Integer> PROMISED = ConcurrentHashMap.newKeySet();

  private static final int LOWEST_PORT = 12_000;
  private static final int LOWEST_OUTGOING_PORT = 32_768;
  private static final int MOST_PORTS_TRIED = 1_000;

  private final long started = System.nanoTime();
  private final int port;
  private final Launched program;
  private final Deadline toListen;
  private boolean listened;
  private boolean tooLate;

  /** Fills in {@code {port}} and the other values. */
  public LaunchedServer(ShellCommand command, Map<String, List<String>> values, Patience toListen)
      throws IOException {
    port = freePort();
    Map<String, List<String>> all = new HashMap<>(values);
    all.put("port", List.of("" + port));
    program = new Launched(command.with(all), () -> {});
    this.toListen = new Deadline(toListen, started, program::processorTime);
  }

  /** The system's own choice could go to an outgoing connection before the server has taken it. */
  private static int freePort() throws IOException {
    for (int tries = 1; ; tries++) {
      int port = ThreadLocalRandom.current().nextInt(LOWEST_PORT, LOWEST_OUTGOING_PORT);
      if (PROMISED.add(port)) {
        // It must not listen: a program that another thread is starting holds a copy for a moment.
        try (Socket free = new Socket()) {
          free.setReuseAddress(false);
          free.bind(new InetSocketAddress(NetUtil.LOCALHOST4, port));
          return port;
        } catch (IOException taken) {
          PROMISED.remove(port);
          if (tries == MOST_PORTS_TRIED) {
            throw taken;
          }
        }
      }
    }
  }

  int port() {
    return port;
  }

  Launched program() {
    return program;
  }

  void tookConnection() {
    listened = true;
  }

  public boolean hasListened() {
    return listened;
  }

  /** Returns whether it has run for all the time that it had to listen in, and never did. */
  public boolean hasMissedItsTime() {
    return tooLate;
  }

  public boolean hasDied() {
    return listened && !program.isAlive();
  }

  /** After a connection has been refused, returns why there is no use in trying again. */
  Optional<String> reasonToGiveUp() {
    long now = System.nanoTime();
    if (listened) {
      return Optional.of("the server has stopped taking connections");
    } else if (!program.isAlive()) {
      return Optional.of("the server ended before it listened");
    } else if (toListen.hasPassed(now)) {
      tooLate = true;
      return Optional.of(
          "the server did not listen there within "
              + Shown.time(Duration.ofNanos(now - started))
              + ". It must use the port that its command gives it, and no fixed one");
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    program.close();
    PROMISED.remove(port);
  }
}
