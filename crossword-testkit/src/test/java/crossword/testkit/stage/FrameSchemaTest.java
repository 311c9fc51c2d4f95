package crossword.testkit.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FrameSchemaTest {
  private static Optional<String> faultIn(String frame) {
    return FrameSchema.faultIn(frame.replace('\'', '"').getBytes(UTF_8));
  }

  @Test
  void aFaultNamesTheFrameThePlaceAndTheField() {
    assertThat(
            faultIn("{'type':'LOBBY','room':'R','players':[{'player':1,'name':'A','correct':0}]}"))
        .contains("in LOBBY/players/0: required property 'connected' not found");
    assertThat(faultIn("{'type':'PONG','echo':null}"))
        .contains("in PONG/echo: null found, string expected");
    assertThat(faultIn("{'type':'PROMPT','ask':'guess','player':1}"))
        .get()
        .asString()
        .contains("'turn'");
    assertThat(faultIn("{'type':'PROMPT','player':1,'turn':1}")).get().asString().contains("'ask'");
  }

  @Test
  void whatANewerPeerMaySendHasNoFault() {
    assertThat(
            List.of(
                "{'type':'CONFETTI'}",
                "{'type':'PROMPT','ask':'colour'}",
                "{'type':'PONG','mood':1}",
                "HTTP/1.1 101",
                ""))
        .allSatisfy(frame -> assertThat(faultIn(frame)).isEmpty());
  }
}
