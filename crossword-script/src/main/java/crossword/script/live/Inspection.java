package crossword.script.live;

import crossword.script.language.Shown;
import java.time.Duration;
import java.util.Optional;

/** The {@code host} steps that look at a launched server's process, and not at what it sends. */
final class Inspection {
  private static final Duration WATCH = Duration.ofMillis(700);

  /** A twentieth of the watch. A loop that spins gets more than that even on a crowded machine. */
  private static final Duration IDLE_USE = WATCH.dividedBy(20);

  /** A server may still be compiling itself, or lingering on a connection. */
  private static final Duration TO_CALM_DOWN = Duration.ofSeconds(10);

  /** A Java program opens a pair for its own use when it first closes one. */
  private static final int SPARE_SOCKETS = 2;

  private final Launched server;
  private final SocketStage stage;
  private long socketsBefore;

  Inspection(Launched server, SocketStage stage) {
    this.server = server;
    this.stage = stage;
  }

  /** Returns what is wrong. */
  Optional<String> perform(String step) throws InterruptedException {
    return switch (step) {
      case "sees it idle" -> ifItLasts(this::spinning);
      case "sees no more sockets" -> ifItLasts(this::leaking);
      case "counts its sockets" -> {
        socketsBefore = server.sockets();
        yield Optional.empty();
      }
      default -> Optional.of("A live server has no host who can do that.");
    };
  }

  private interface Look {
    Optional<String> fault() throws InterruptedException;
  }

  private static Optional<String> ifItLasts(Look look) throws InterruptedException {
    long since = System.nanoTime();
    Optional<String> fault = look.fault();
    while (fault.isPresent() && System.nanoTime() - since < TO_CALM_DOWN.toNanos()) {
      fault = look.fault();
    }
    return fault;
  }

  private Optional<String> spinning() throws InterruptedException {
    Duration before = server.processorTime();
    stage.pass(WATCH);
    Duration used = server.processorTime().minus(before);
    return used.compareTo(IDLE_USE) < 0
        ? Optional.empty()
        : Optional.of(
            "The server spins. With nothing to do, it used the processor for "
                + Shown.time(used)
                + " of "
                + Shown.time(WATCH)
                + ".");
  }

  private Optional<String> leaking() throws InterruptedException {
    stage.settle();
    long more = server.sockets() - socketsBefore;
    return more <= SPARE_SOCKETS
        ? Optional.empty()
        : Optional.of(
            "The server holds "
                + more
                + " sockets more than before, though their clients have gone.");
  }
}
