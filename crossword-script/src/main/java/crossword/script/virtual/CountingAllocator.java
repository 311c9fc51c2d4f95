package crossword.script.virtual;

import crossword.script.language.Shown;
import io.netty.buffer.AbstractByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.UnpooledDirectByteBuf;
import io.netty.buffer.UnpooledHeapByteBuf;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Remembers every buffer that it gives out until that is released, so a leak is known at once and
 * needs no garbage collection.
 */
final class CountingAllocator extends AbstractByteBufAllocator {
  private record Loan(ByteBuf buffer, String origin) {}

  /** By the number of the loan, because a buffer's own equality depends on its content. */
  private final Map<Long, Loan> loans = new LinkedHashMap<>();

  private long count;

  CountingAllocator() {
    super(/* preferDirect= */ true);
  }

  /** Returns a buffer as a socket would fill it: direct, and so without an array. */
  ByteBuf read(byte[] bytes) {
    return direct(bytes.length, Integer.MAX_VALUE, "the read of " + Shown.of(bytes))
        .writeBytes(bytes);
  }

  @Override
  protected ByteBuf newDirectBuffer(int capacity, int maxCapacity) {
    return direct(capacity, maxCapacity, caller());
  }

  private ByteBuf direct(int capacity, int maxCapacity, String origin) {
    long loan = ++count;
    ByteBuf buffer =
        new UnpooledDirectByteBuf(this, capacity, maxCapacity) {
          @Override
          protected void deallocate() {
            loans.remove(loan);
            super.deallocate();
          }
        };
    loans.put(loan, new Loan(buffer, origin));
    return buffer;
  }

  @Override
  protected ByteBuf newHeapBuffer(int capacity, int maxCapacity) {
    long loan = ++count;
    ByteBuf buffer =
        new UnpooledHeapByteBuf(this, capacity, maxCapacity) {
          @Override
          protected void deallocate() {
            loans.remove(loan);
            super.deallocate();
          }
        };
    loans.put(loan, new Loan(buffer, caller()));
    return buffer;
  }

  private static String caller() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(
                        frame ->
                            !frame.getClassName().startsWith("io.netty.buffer.")
                                && !frame.getClassName().equals(CountingAllocator.class.getName()))
                    .findFirst()
                    .map(frame -> "a buffer allocated at " + frame)
                    .orElse("a buffer"));
  }

  @Override
  public boolean isDirectBufferPooled() {
    return false;
  }

  /** Says where each buffer that has not been released came from, oldest first. */
  List<String> unreleased() {
    return loans.values().stream().map(Loan::origin).toList();
  }

  void releaseAll() {
    List.copyOf(loans.values()).forEach(loan -> loan.buffer().release(loan.buffer().refCnt()));
  }
}
