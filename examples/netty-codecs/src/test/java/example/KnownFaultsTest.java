package example;

import static example.Inputs.gzip;
import static example.Inputs.hex;
import static example.Inputs.through;
import static example.Inputs.upload;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import crossword.script.ConversationResult;
import crossword.script.Conversations;
import crossword.script.Cuts;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.compression.JdkZlibDecoder;
import io.netty.handler.codec.compression.ZlibWrapper;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.json.JsonObjectDecoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32FrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.util.Version;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/**
 * Faults from Netty's tracker, each found with the default settings. A test expects a failure on a
 * release that has its fault, and a pass on the pom's. {@code ./old-releases} runs the old ones.
 */
class KnownFaultsTest {
  private static final String NETTY = Version.identify().get("netty-buffer").artifactVersion();
  private static final boolean IS_OLD = Boolean.getBoolean("old");

  private static void failsOn(String release, Executable check) {
    if (IS_OLD) {
      assumeTrue(NETTY.equals(release));
      failsOnlyWhenCut(check);
    } else {
      assertDoesNotThrow(check);
    }
  }

  private static void failsOnlyWhenCut(Executable check) {
    String words = assertThrows(AssertionError.class, check).getMessage();
    System.out.println("On Netty " + NETTY + ": " + words + "\n");
    assertTrue(words.contains("passes whole, but fails when"), words);
  }

  /** netty/netty#4690. No release mends it: the decoder needs a framer in front. */
  @Test
  void aStringDecoderBreaksALetterThatIsCut() {
    assumeTrue(!IS_OLD);
    failsOnlyWhenCut(() -> Cuts.of(() -> new StringDecoder(UTF_8)).feed("é").expect("é"));
    through(() -> new LineBasedFrameDecoder(80), () -> new StringDecoder(UTF_8))
        .feed("é\n")
        .expect("é");
  }

  /** netty/netty#6969. */
  @Test
  void aJsonArrayIsStreamed() {
    failsOn(
        "4.1.13.Final",
        () ->
            Cuts.of(() -> new JsonObjectDecoder(true))
                .feed("[{\"a\":1},{\"b\":2},{\"c\":3}]")
                .expect("{\"a\":1}", "{\"b\":2}", "{\"c\":3}"));
  }

  /** netty/netty#7722. */
  @Test
  void jsonObjectsFollowEachOther() {
    failsOn(
        "4.1.21.Final",
        () -> Cuts.of(JsonObjectDecoder::new).feed("{\"a\":1}".repeat(20)).sameAsWhole());
  }

  /** netty/netty#10875. */
  @Test
  void gzipMembersFollowEachOther() {
    failsOn(
        "4.1.48.Final",
        () ->
            Cuts.of(() -> new JdkZlibDecoder(ZlibWrapper.GZIP, true))
                .feed(gzip("one"))
                .feed(gzip("two"))
                .expect("onetwo"));
  }

  /** netty/netty#11668. */
  @Test
  void anUploadStatesItsLength() {
    failsOn(
        "4.1.67.Final",
        () ->
            through(HttpRequestDecoder::new, FormDecoder::new)
                .feed(upload("Content-Length: 5\r\n"))
                .expect("f=hello"));
  }

  /** netty/netty#17383. No release mends it yet. An aggregator in front avoids it. */
  @Test
  void anUploadThatDoesNotStateItsLengthGainsACarriageReturn() {
    assumeTrue(!IS_OLD);
    failsOnlyWhenCut(
        () ->
            through(HttpRequestDecoder::new, FormDecoder::new).feed(upload("")).expect("f=hello"));
    through(HttpRequestDecoder::new, () -> new HttpObjectAggregator(999), FormDecoder::new)
        .feed(upload(""))
        .expect("f=hello");
  }

  /** No release mends this either: a CR that comes without its LF counts towards the limit. */
  @Test
  void theLongestLineIsRefusedIfItsEndIsCut() {
    assumeTrue(!IS_OLD);
    failsOnlyWhenCut(
        () -> Cuts.of(() -> new LineBasedFrameDecoder(3)).feed("one\r\n").expect("one"));
  }

  /** netty/netty#17549. The length of this frame takes four bytes. */
  @Test
  void aProtobufFrameHasTwoMebibytes() {
    byte[] frame = new byte[2 << 20];
    failsOn(
        "4.2.13.Final",
        () ->
            Cuts.of(ProtobufVarint32FrameDecoder::new)
                .feed(hex("80 80 80 01"))
                .feed(frame)
                .expect((Object) frame));
  }

  /** netty/netty#16776, found by a script. */
  @Test
  void anMqttClientConnects() {
    failsOn(
        "4.2.13.Final",
        () -> {
          ConversationResult result =
              Conversations.with(MqttBroker::new)
                  .atEveryCut()
                  .run(Path.of("src/test/scripts/mqtt/connect.script"));
          assertTrue(result.passed(), result.detail());
        });
  }
}
