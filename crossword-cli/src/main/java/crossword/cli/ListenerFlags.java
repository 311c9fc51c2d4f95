package crossword.cli;

import crossword.runtime.net.Limits;
import crossword.runtime.net.Transport;
import crossword.server.ServerOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every server takes, besides its port. */
final class ListenerFlags {
  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Listen on this address only (default: all).")
  @Nullable String bind;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Event loops (default: half the cores).")
  int threads = Transport.defaultThreads();

  @Option(
      names = "--max-rate",
      paramLabel = "N",
      description = "Messages a second from one client; 0 lifts the limit (default: 50).")
  int maxRate = Limits.FRAMES_A_SECOND;

  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "Connections at a time (default: 20000).")
  int maxConnections = Limits.CONNECTIONS;

  /** Returns the flags, checked, as a server's options. */
  ServerOptions options(int port) {
    return new ServerOptions()
        .port(port)
        .bind(bind)
        .threads(threads)
        .maxRate(maxRate)
        .maxConnections(maxConnections);
  }
}
