package crossword.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import org.junit.jupiter.api.Test;

class LeakCheckTest {
  @Test
  void aForgottenBufferIsReported() throws InterruptedException {
    assertThat(ResourceLeakDetector.getLevel()).isEqualTo(ResourceLeakDetector.Level.PARANOID);
    PooledByteBufAllocator.DEFAULT.directBuffer().touch("left on purpose");

    assertThat(LeakCheck.collect()).singleElement().asString().contains("left on purpose");
  }
}
