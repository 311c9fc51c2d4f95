package crossword.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.handler.codec.EncoderException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameJsonTest {
  private static ClientFrame read(String json) {
    return FrameJson.readClientFrame(json.replace('\'', '"').getBytes(UTF_8));
  }

  @Test
  void anAbsentFieldIsLeftOutAndASquareThatIsNoneStaysNull() {
    ServerFrame board =
        new ServerFrame.Board(
            null,
            null,
            null,
            2,
            1,
            List.of(Arrays.asList("", null)),
            List.of(),
            null,
            null,
            null,
            null);

    assertThat(new String(FrameJson.write(board), UTF_8))
        .isEqualTo(
            "{\"type\":\"BOARD\",\"width\":2,\"height\":1,\"cells\":[[\"\",null]],\"entries\":[]}");
    assertThat(FrameJson.readServerFrame(FrameJson.write(board))).contains(board);
  }

  @Test
  void fieldsMayComeInAnyOrderAndUnknownOnesAreIgnored() {
    assertThat(read("{'answer':'é','mood':[1],'number':2,'direction':'down','type':'GUESS'}"))
        .isEqualTo(new ClientFrame.Guess(Direction.DOWN, 2, "é", null, null));
  }

  @Test
  void aClientSkipsATypeFromANewerServer() {
    assertThat(FrameJson.readServerFrame("{\"type\":\"CONFETTI\",\"n\":1}".getBytes(UTF_8)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "hello|not one JSON object",
        "null|known \"type\"",
        "[]|type",
        "{}|known \"type\"",
        "{'type':'PONG'}|known \"type\"",
        "{'type':'PING'}{'type':'PING'}|not one JSON object",
        "{'type':'JOIN','players':'2'}|\"players\"",
        "{'type':'JOIN','players':1.5}|\"players\"",
        "{'type':'JOIN','name':7}|\"name\"",
        "{'type':'GUESS','number':1,'answer':'a'}|\"direction\"",
        "{'type':'GUESS','direction':0,'number':1,'answer':'a'}|\"direction\"",
        "{'type':'GUESS','direction':'up','number':1,'answer':'a'}|\"direction\"",
        "{'type':'GUESS','direction':'down','answer':'a'}|\"number\"",
        "{'type':'GUESS','direction':'down','number':1,'answer':null}|\"answer\"",
        "['PING',{}]|type",
        "{'type':'PING','x':[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]}|16 deep"
      })
  void aBadFrameNamesItsFault(String json, String fault) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(BadFrameException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void sixteenLevelsAreAllowed() {
    assertThat(read("{'type':'PING','x':" + "[".repeat(15) + "]".repeat(15) + "}"))
        .isEqualTo(new ClientFrame.Ping());
  }

  @Test
  void aFrameThatFailsHalfwayLeavesNothingInTheNext() {
    List<String> broken =
        new AbstractList<>() {
          @Override
          public String get(int index) {
            throw new IllegalStateException();
          }

          @Override
          public int size() {
            return 1;
          }
        };
    assertThatThrownBy(
            () -> FrameJson.write(new ServerFrame.Reveal(1, 1, Direction.DOWN, 1, broken, false)))
        .isInstanceOf(EncoderException.class);

    for (int i = 0; i < 2; i++) {
      assertThat(FrameJson.write(new ClientFrame.Ping()))
          .asString(UTF_8)
          .isEqualTo("{\"type\":\"PING\"}");
    }
  }
}
