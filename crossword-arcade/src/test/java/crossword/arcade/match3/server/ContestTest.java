package crossword.arcade.match3.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.arcade.match3.Messages;
import crossword.arcade.match3.Position;
import crossword.protocol.Shared;
import crossword.protocol.VirtualNetwork;
import crossword.runtime.http.HttpHandler;
import crossword.runtime.log.Log;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.OpenConnections;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContestTest {
  @AutoClose private final VirtualNetwork network = new VirtualNetwork();

  private EmbeddedChannel connect(Position game, Scoreboard scoreboard) {
    return network.open(
        new OpenConnections(
            9,
            Initializers.guarded(
                new Contest(game, Contest.Terms.DEFAULT, scoreboard, network.loop(), Log.SILENT))));
  }

  private String exchange(EmbeddedChannel channel, String message) {
    channel.writeInbound(Unpooled.copiedBuffer(message, UTF_8));
    network.settle();
    return new String(VirtualNetwork.drain(channel), UTF_8);
  }

  private static JsonNode json(String text) {
    return Messages.parse(text.getBytes(UTF_8));
  }

  @Test
  void theServerAgreesWithARealBotsTranscript() throws IOException {
    EmbeddedChannel channel =
        connect(
            Contest.load(Shared.path("match3/games/test6by6.json")),
            new Scoreboard(null, Log.SILENT));
    String heard = "";
    for (JsonNode turn :
        json(Files.readString(Shared.path("match3/vectors/transcript-test6by6.json")))) {
      if (turn.get(0).asText().equals("bot")) {
        heard = exchange(channel, turn.get(1).asText());
      } else {
        network.advance(Duration.ofSeconds(heard.isEmpty() ? 4 : 0));
        assertThat(json(heard + new String(VirtualNetwork.drain(channel), UTF_8)))
            .isEqualTo(json(turn.get(1).asText()));
        heard = "";
      }
    }
    assertThat(channel.isOpen()).isFalse();
  }

  @Test
  void theBestResultOfEachTeamAndGameOutlivesTheServer(@TempDir Path folder) throws IOException {
    Scoreboard before = new Scoreboard(folder.resolve("a b?.db"), Log.SILENT);
    Stream.of(
            new Standing("owls", 1, Standing.COMPLETED, 9, 20, 0, ""),
            new Standing("owls", 1, Standing.COMPLETED, 7, 20, 0, ""),
            new Standing("owls", 1, Standing.DISQUALIFIED, 2, 5, 0, ""),
            new Standing("owls", 2, Standing.TERMINATED, 3, 5, 0, ""))
        .forEach(result -> before.report(result, true).join());
    before.close();
    Scoreboard after = new Scoreboard(folder.resolve("a b?.db"), Log.SILENT);
    EmbeddedChannel browser =
        network.open(
            HttpHandler.withCodec(request -> after.answer(request).join().now(), null)
                .toArray(ChannelHandler[]::new));

    String page = exchange(browser, "GET /scoreboard.json HTTP/1.1\r\nHost: box\r\n\r\n");

    assertThat(json(page.substring(page.indexOf('{'))).get("best").findValues("moves"))
        .extracting(JsonNode::asInt)
        .containsExactly(7, 3);
    after.close();
  }
}
