package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  private final Watchdog watchdog = new Watchdog();
  private final CountDownLatch stopped = new CountDownLatch(1);

  @BeforeEach
  void listen() {
    watchdog.onFailure(stopped::countDown);
  }

  private void assertStoppedBy(String cause) throws InterruptedException {
    assertThat(stopped.await(10, SECONDS)).isTrue();
    assertThatThrownBy(watchdog::throwIfFailed).hasMessageContaining(cause);
  }

  @Test
  void aThreadThatDiesStopsTheServer() throws InterruptedException {
    watchdog
        .threads("worker")
        .newThread(
            () -> {
              throw new OutOfMemoryError("no room");
            })
        .start();

    assertStoppedBy("no room");
  }

  @Test
  void aLoopThatDiesStopsTheServer() throws InterruptedException {
    EventLoopGroup loops = watchdog.loops(1);

    // Netty logs a task's fault and goes on. Here the logging fails too, as it does with no
    // descriptors left.
    java.util.logging.Logger netty =
        java.util.logging.Logger.getLogger("io.netty.util.concurrent.AbstractEventExecutor");
    netty.setFilter(
        record -> {
          throw new LinkageError("cannot log");
        });
    try {
      loops.execute(
          () -> {
            throw new IllegalStateException();
          });
      assertStoppedBy("cannot log");
    } finally {
      netty.setFilter(null);
      Transport.stop(loops);
    }
  }

  @Test
  void loopsThatAreStoppedOnPurposeAreNoFault() throws IOException {
    EventLoopGroup loops = watchdog.loops(2);

    Transport.stop(loops);

    watchdog.throwIfFailed();
    assertThat(loops.isTerminated()).isTrue();
  }
}
