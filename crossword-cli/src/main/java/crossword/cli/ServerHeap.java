package crossword.cli;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps a server's heap from shrinking. Java gives most of it back while the server is still empty,
 * and is slow to take it again: with thousands of players it would pause to collect garbage several
 * times a second.
 */
final class ServerHeap {
  private static final String OPTION = "MaxHeapFreeRatio";

  private ServerHeap() {}

  /** Returns at once. A value that the user gave to Java is left alone. */
  static CompletableFuture<Void> keep() {
    return CompletableFuture.runAsync(
        () -> {
          HotSpotDiagnosticMXBean java =
              ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
          if (java.getVMOption(OPTION).getOrigin() == VMOption.Origin.DEFAULT) {
            java.setVMOption(OPTION, "100");
          }
        });
  }
}
