package crossword.testkit.stage;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.runtime.net.Transport;
import io.netty.channel.EventLoopGroup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What the two live stages share: real sockets, real waiting, and the programs that they started.
 */
abstract class SocketStage extends Stage {
  /**
   * How long silence must last to count as quiet, and how far apart two clients' steps are kept.
   */
  private static final Duration SETTLE = Duration.ofMillis(150);

  final EventLoopGroup loops = Transport.loops(1);
  final List<Launched> programs = new ArrayList<>();
  final Duration timeout;

  SocketStage(Duration timeout) {
    this.timeout = timeout;
  }

  final synchronized void changed() {
    notifyAll();
  }

  @Override
  final boolean await(BooleanSupplier condition, long since) throws InterruptedException {
    return until(condition, since + timeout.toNanos());
  }

  final synchronized boolean until(BooleanSupplier condition, long deadline)
      throws InterruptedException {
    for (long left = deadline - System.nanoTime(); left > 0; left = deadline - System.nanoTime()) {
      if (condition.getAsBoolean()) {
        return true;
      }
      NANOSECONDS.timedWait(this, left);
    }
    return false;
  }

  @Override
  final void settle() throws InterruptedException {
    pass(SETTLE);
  }

  @Override
  final void pass(Duration time) throws InterruptedException {
    until(() -> false, System.nanoTime() + time.toNanos());
  }

  @Override
  public void close() {
    Transport.stop(loops);
    programs.forEach(Launched::close);
  }
}
