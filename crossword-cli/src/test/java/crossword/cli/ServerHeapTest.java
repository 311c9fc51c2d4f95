package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class ServerHeapTest {
  @Test
  void theHeapIsKeptUnlessSomeoneHasChosenOtherwise() {
    HotSpotDiagnosticMXBean java =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    ServerHeap.keep().join();
    assertThat(java.getVMOption("MaxHeapFreeRatio").getValue()).isEqualTo("100");

    java.setVMOption("MaxHeapFreeRatio", "80");
    ServerHeap.keep().join();
    assertThat(java.getVMOption("MaxHeapFreeRatio").getValue()).isEqualTo("80");
  }
}
