package crossword.script.virtual;

import crossword.script.language.Shown;
import io.netty.buffer.AbstractByteBuf;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts what one run keeps from the allocators that the whole JVM shares. {@code Unpooled} counts
 * its heap bytes itself. Netty's leak detector knows the other buffers, but shows its list to
 * nobody until after a garbage collection, so the list is read by reflection.
 */
final class SharedBuffers implements AutoCloseable {
  private static final Set<?> TRACKED = trackedByNetty();
  private static int openRuns;
  private static ResourceLeakDetector.Level usualLevel = ResourceLeakDetector.getLevel();

  private final Set<Object> trackedBefore = new HashSet<>(TRACKED);
  private boolean counting;
  private long heapBytesKept;

  SharedBuffers() {
    startTracking();
  }

  private static synchronized void startTracking() {
    if (openRuns++ == 0) {
      usualLevel = ResourceLeakDetector.getLevel();
      ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.PARANOID);
    }
  }

  private static synchronized void stopTracking() {
    if (--openRuns == 0) {
      ResourceLeakDetector.setLevel(usualLevel);
    }
  }

  private static Set<?> trackedByNetty() {
    try {
      Field detector = AbstractByteBuf.class.getDeclaredField("leakDetector");
      Field tracked = ResourceLeakDetector.class.getDeclaredField("allLeaks");
      AccessibleObject.setAccessible(new Field[] {detector, tracked}, true);
      Object all = tracked.get(detector.get(null));
      return all instanceof Map<?, ?> map ? map.keySet() : (Set<?>) all;
    } catch (ReflectiveOperationException | InaccessibleObjectException hidden) {
      return Set.of();
    }
  }

  private static long heapBytesInUse() {
    return UnpooledByteBufAllocator.DEFAULT.metric().usedHeapMemory();
  }

  /** Runs code under test. What the runner allocates between such calls is not counted. */
  void count(Runnable code) {
    if (counting) {
      code.run();
      return;
    }
    counting = true;
    long before = heapBytesInUse();
    try {
      code.run();
    } finally {
      heapBytesKept += heapBytesInUse() - before;
      counting = false;
    }
  }

  /** Says the same of two runs that keep the same. */
  List<String> kept() {
    List<String> kept = new ArrayList<>();
    for (Object tracker : TRACKED) {
      String report = trackedBefore.contains(tracker) ? "" : tracker.toString();
      String birth = report.substring(Math.max(0, report.indexOf("Created at:")));
      if (birth.contains(VirtualStage.class.getName())) {
        birth
            .lines()
            .skip(1)
            .map(String::strip)
            .filter(frame -> !frame.matches("(\\S*/)?io\\.netty\\.(buffer|util)\\..*"))
            .findFirst()
            .ifPresent(frame -> kept.add("a buffer allocated at " + frame));
      }
    }
    Collections.sort(kept);
    if (heapBytesKept > 0) {
      kept.add(Shown.count(heapBytesKept) + " of heap from Unpooled, which does not record where");
    }
    return kept;
  }

  @Override
  public void close() {
    stopTracking();
  }
}
