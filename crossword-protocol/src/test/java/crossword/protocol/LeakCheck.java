package crossword.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.PooledByteBufAllocator;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Fails any test class, in any module, after which Netty reports a buffer that was never released.
 */
public final class LeakCheck implements AfterAllCallback {
  private static final Queue<String> LEAKS = new ConcurrentLinkedQueue<>();

  static {
    ByteBufUtil.setLeakListener((type, records) -> LEAKS.add(type + records));
  }

  @Override
  public void afterAll(ExtensionContext context) throws InterruptedException {
    assertThat(collect()).as("leaked buffers").isEmpty();
  }

  /** Netty notices a leak only when the buffer has been collected and another is allocated. */
  static List<String> collect() throws InterruptedException {
    for (int round = 0; round < 2; round++) {
      ReferenceQueue<Object> collected = new ReferenceQueue<>();
      PhantomReference<Object> canary = new PhantomReference<>(new Object(), collected);
      try {
        System.gc();
        collected.remove(5_000);
      } finally {
        Reference.reachabilityFence(canary);
      }
    }
    PooledByteBufAllocator.DEFAULT.directBuffer().release();
    List<String> found = List.copyOf(LEAKS);
    LEAKS.clear();
    return found;
  }
}
