package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import crossword.script.ConversationResult;
import crossword.script.Conversations;
import io.netty.util.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The cuts find a real fault. The pom runs the tagged test on netty-codec-mqtt 4.2.13. */
class MqttCutsTest {
  private static final Path CONNECT = Path.of("src/test/scripts/mqtt/connect.script");
  private static final Conversations BROKER = Conversations.with(MqttBroker::new);

  @Test
  @Tag("old-mqtt")
  void theOldDecoderReadsAWholeConnectButNotOneThatIsCut() throws IOException {
    assertEquals("4.2.13.Final", Version.identify().get("netty-codec-mqtt").artifactVersion());
    assertTrue(BROKER.run(CONNECT).passed());

    ConversationResult result = BROKER.atEveryCut().run(CONNECT);

    System.out.println(result.detail());
    Conversations.report(List.of(result), Path.of("target/old-mqtt.html"));
    assertFalse(result.passed());
    assertTrue(result.detail().contains("is cut after byte"), result.detail());
  }

  @Test
  void todaysDecoderReadsEveryCut() {
    ConversationResult result = BROKER.atEveryCut().run(CONNECT);

    assertTrue(result.passed(), result.detail());
    assertEquals(1 + 14 + 1, result.runs(), "whole, at 14 places, and a byte at a time");
  }
}
