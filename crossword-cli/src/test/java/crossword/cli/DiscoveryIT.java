package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class DiscoveryIT {
  @Test
  void aClientFindsAnAnnouncedServerInANetworkOfTheirOwn(@TempDir Path folder) throws Exception {
    String network =
        "ip link add eth8 type veth peer name eth9 && ip addr add 192.168.77.1/24 dev eth8 && for card in lo eth8 eth9; do ip link set $card up; done && ip route add default dev eth8";
    try (Program probe =
        new Program(folder, List.of("sh", "-c", "unshare -rn sh -c '" + network + "'"))) {
      assumeTrue(probe.exit() == 0, "network namespaces are not allowed here");
    }
    String script =
        network
            + "; timeout 35 \"$0\" -jar \"$1\" serve --announce >/dev/null & server=$!; for try in 1 2 3 4 5; do \"$0\" -jar \"$1\" play --find && break; done; kill $server";
    try (Program inside =
        new Program(
            folder, List.of("unshare", "-rn", "sh", "-c", script, Program.JAVA, Program.JAR))) {
      inside.exit();

      assertThat(inside.out()).as(inside.err()).contains("crossword play 192.168.77.1:3456");
    }
  }
}
