package crossword.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.VirtualNetwork;
import crossword.runtime.log.Log;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AcceptLimitTest {
  private final List<String> logged = new ArrayList<>();
  @AutoClose private final VirtualNetwork network = new VirtualNetwork();
  private final EmbeddedChannel socket =
      network.open(new AcceptLimit(2, Log.to(logged::add, logged::add)));

  @Test
  void acceptingStopsAtTheLimitAndGoesOnWhenAConnectionCloses() {
    EmbeddedChannel first = network.open();
    socket.writeInbound(first, network.open());
    assertThat(socket.config().isAutoRead()).isFalse();

    first.close();
    network.settle();

    assertThat(socket.config().isAutoRead()).isTrue();
    assertThat(logged).singleElement().asString().contains("ulimit -n");
  }

  @Test
  void aFailedAcceptIsTriedAgainAndWarnedOfOnce() {
    for (int i = 0; i < 3; i++) {
      socket.pipeline().fireExceptionCaught(new IOException("Too many open files"));
      assertThat(socket.config().isAutoRead()).isFalse();
      network.advance(Duration.ofSeconds(1));
      assertThat(socket.config().isAutoRead()).isTrue();
    }

    assertThat(logged).singleElement().asString().contains("Too many open files");
  }
}
