package crossword.script.virtual;

import crossword.script.language.Shown;
import io.netty.buffer.AbstractByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.UnpooledDirectByteBuf;
import io.netty.buffer.UnpooledHeapByteBuf;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Remembers every buffer that it gives out until that is released, so a leak is known at once and
 * needs no garbage collection.
 */
final class CountingAllocator extends AbstractByteBufAllocator {

  /** Where each buffer came from, by the number of its loan. The words are made only for a leak. */
  private final Map<Long, Supplier<String>> loans =
      Collections.synchronizedMap(new LinkedHashMap<>());

  private final AtomicLong count = new AtomicLong();

  CountingAllocator() {
    super(/* preferDirect= */ true);
  }

  /** Returns a buffer as a socket would fill it: direct, and so without an array. */
  ByteBuf read(byte[] bytes) {
    return direct(bytes.length, Integer.MAX_VALUE, () -> "the read of " + Shown.of(bytes))
        .writeBytes(bytes);
  }

  @Override
  protected ByteBuf newDirectBuffer(int capacity, int maxCapacity) {
    return direct(capacity, maxCapacity, caller());
  }

  private ByteBuf direct(int capacity, int maxCapacity, Supplier<String> origin) {
    long loan = lend(origin);
    return new UnpooledDirectByteBuf(this, capacity, maxCapacity) {
      @Override
      protected void deallocate() {
        loans.remove(loan);
        super.deallocate();
      }
    };
  }

  @Override
  protected ByteBuf newHeapBuffer(int capacity, int maxCapacity) {
    long loan = lend(caller());
    return new UnpooledHeapByteBuf(this, capacity, maxCapacity) {
      @Override
      protected void deallocate() {
        loans.remove(loan);
        super.deallocate();
      }
    };
  }

  private long lend(Supplier<String> origin) {
    long loan = count.incrementAndGet();
    loans.put(loan, origin);
    return loan;
  }

  private static Supplier<String> caller() {
    Throwable here = new Throwable();
    return () ->
        Stream.of(here.getStackTrace())
            .filter(
                frame ->
                    !frame.getClassName().startsWith("io.netty.buffer.")
                        && !frame.getClassName().equals(CountingAllocator.class.getName()))
            .findFirst()
            .map(frame -> "a buffer allocated at " + frame)
            .orElse("a buffer");
  }

  @Override
  public boolean isDirectBufferPooled() {
    return false;
  }

  /** Says where each buffer that has not been released came from, oldest first. */
  List<String> unreleased() {
    return List.copyOf(loans.values()).stream().map(Supplier::get).toList();
  }

  boolean hasLoans() {
    return !loans.isEmpty();
  }
}
