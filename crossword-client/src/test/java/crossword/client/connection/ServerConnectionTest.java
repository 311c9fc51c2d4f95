package crossword.client.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Framing;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Address;
import crossword.script.virtual.VirtualNetwork;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerConnectionTest {
  @AutoClose private final VirtualNetwork network = new VirtualNetwork();
  private final List<Event> events = new ArrayList<>();
  private final EmbeddedChannel channel = network.open();

  private void receive(String text) {
    ServerConnection.build(
        channel.pipeline(), new Address("localhost", 1), Framing.LINES, events::add);
    channel.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
  }

  @Test
  void framesBecomeEventsAndUnknownOnesAreSkipped() {
    receive("{\"type\":\"NEW\"}\n{\"type\":\"PAUSE\",\"paused\":true}\r\n{\"type\":\"PA");

    assertThat(events).containsExactly(new Event.Received(new ServerFrame.Pause(true)));
  }

  @Test
  void aSeatedClientPingsAndNoticesASilentLink() {
    receive("{\"type\":\"LOBBY\",\"room\":\"R\",\"players\":[]}\n");
    network.advance(Duration.ofSeconds(9));
    assertThat(new String(VirtualNetwork.drain(channel), UTF_8))
        .isEqualTo("{\"type\":\"PING\"}\n".repeat(3));
    assertThat(events).doesNotContain(new Event.Lost());

    network.advance(Duration.ofSeconds(1));

    assertThat(events).endsWith(new Event.Lost());
  }

  @Test
  void aSeatThatARunningClientHoldsIsNotOfferedToAnother(@TempDir Path folder) throws IOException {
    Address server = new Address("localhost", 1);
    SeatFile held = SeatFile.keep(folder, server, "secret").orElseThrow();
    assertThat(SeatFile.find(folder, server, Instant.now())).isEmpty();
    try (Stream<Path> files = Files.list(folder)) {
      Path file = files.findFirst().orElseThrow();
      Files.copy(file, Path.of(file.toString().replace(".seat", "0.seat")));
    }
    held.discard();

    assertThat(SeatFile.find(folder, new Address("localhost", 2), Instant.now())).isEmpty();
    assertThat(SeatFile.find(folder, server, Instant.now()).map(SeatFile::token))
        .contains("secret");
  }
}
