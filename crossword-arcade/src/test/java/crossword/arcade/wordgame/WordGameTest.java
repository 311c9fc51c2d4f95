package crossword.arcade.wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.VirtualNetwork;
import crossword.runtime.log.Log;
import crossword.runtime.net.Initializers;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordGameTest {
  @Test
  void aCrowdHearsOfArrivalsInBatchesAndNoLineIsLost() {
    try (VirtualNetwork network = new VirtualNetwork()) {
      WordGame game = new WordGame(List.of("cat"), 4, new Random(1), network.loop(), Log.SILENT);
      List<EmbeddedChannel> players =
          Stream.generate(() -> network.open(Initializers.guarded(game.pipeline(0))))
              .limit(200)
              .toList();

      network.settle();
      for (int i = 0; i < players.size(); i++) {
        players.get(i).writeInbound(Unpooled.copiedBuffer("p" + i + "\r\n", UTF_8));
        network.settle();
      }
      assertThat(players.get(199).outboundMessages())
          .as("the newcomer's welcome and status")
          .hasSize(2);
      network.advance(Duration.ofMillis(250));

      assertThat(players.get(0).outboundMessages())
          .as("a write for each of the first fifty, and then a few")
          .hasSizeLessThan(60);
      assertThat(new String(VirtualNetwork.drain(players.get(0)), UTF_8).split("\r\n", -1))
          .filteredOn(line -> line.matches("p\\d+ has just joined."))
          .hasSize(200);
    }
  }
}
