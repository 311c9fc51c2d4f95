package crossword.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanTest {
  @Test
  void theRoomsNetworkBeatsVpnsAndContainers() {
    InetAddress home = NetUtil.createInetAddressFromIpAddressString("192.168.1.20");

    assertThat(
            List.of(
                "docker0",
                "br-1f",
                "tun0",
                "utun3",
                "wg0",
                "eth5 Hyper-V Virtual Ethernet Adapter"))
        .allMatch(card -> Lan.doubt(card, home) > Lan.doubt("wlan0", home));
    assertThat(List.of("en0", "enp3s0", "wlp2s0")).allMatch(card -> Lan.doubt(card, home) == 0);
  }
}
