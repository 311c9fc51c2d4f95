package crossword.script;

import static crossword.script.Scripts.initializer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.compression.JdkZlibDecoder;
import io.netty.handler.codec.compression.JdkZlibEncoder;
import io.netty.handler.codec.compression.ZlibWrapper;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class CutsTest {
  private static final Cuts LINES = Cuts.of(() -> new LineBasedFrameDecoder(9)).atMost(2_000);

  /** It has no equals. */
  @SuppressWarnings("UnusedVariable") // Cuts reads the fields.
  private static final class Reading {
    final int value;
    final List<String> tags = List.of("a");

    Reading(int value) {
      this.value = value;
    }
  }

  private static Cuts decoding(BiConsumer<ByteBuf, List<Object>> decode) {
    return Cuts.of(
            () ->
                new ByteToMessageDecoder() {
                  @Override
                  protected void decode(
                      ChannelHandlerContext context, ByteBuf in, List<Object> out) {
                    decode.accept(in, out);
                  }
                })
        .atMost(2_000);
  }

  private static Cuts shorts(Function<ByteBuf, Object> message) {
    return decoding(
            (in, out) -> {
              if (in.readableBytes() >= 2) {
                out.add(message.apply(in));
              }
            })
        .feed(new byte[] {0, 1, 0, 2});
  }

  private static String failure(ThrowingCallable check) {
    return assertThatExceptionOfType(AssertionError.class).isThrownBy(check).actual().getMessage();
  }

  @Test
  void textBytesAndBuffersStandForEachOther() {
    ByteBuf third = Unpooled.copiedBuffer("c", UTF_8);

    assertThat(LINES.feed("a\nb").feed("\nc\n").expect("a", new byte[] {'b'}, third))
        .contains("all 5 single cuts, all 10 pairs");
    assertThat(third.release()).isTrue();
  }

  @Test
  void aWrongAMissingAndAnExtraMessageAreShown() {
    assertThat(failure(() -> LINES.feed("one\n").expect("only")))
        .isEqualTo(
            "Message 1 is not the expected one.\nexpected: \"only\"\n  actual: \"one\"\n             ^");
    assertThat(failure(() -> LINES.feed("a\nb").expect("a", "b")))
        .contains("Message 2", "actual: nothing more");
    assertThat(failure(() -> LINES.feed("a\nb\n").expect("a"))).contains("expected: nothing more");
    assertThat(failure(() -> LINES.feed("\0\1\n").expect("a"))).contains("actual: <00 01>");
    assertThat(failure(LINES::sameAsWhole)).contains("no input");
  }

  @Test
  void aDecoderThatTakesAReadForAMessageFails() {
    Cuts naive = Cuts.of(() -> new StringDecoder(UTF_8));

    assertThat(failure(() -> naive.feed("ab").expect("ab")))
        .contains("the input is cut after byte 1 of 2");
    assertThat(failure(() -> naive.feed("ab").sameAsWhole()))
        .contains("whole: \"ab\"", "split: \"a\"");
    naive.asStream().feed("ab").expect("ab");
    assertThat(failure(() -> naive.asStream().feed("café").sameAsWhole()))
        .contains("after byte 4 of 5");
  }

  @Test
  void messagesWithoutEqualsAreComparedByTheirFields() {
    shorts(in -> new Reading(in.readShort())).expect(new Reading(1), new Reading(2));
    shorts(in -> new Reading(in.readShort())).sameAsWhole();

    assertThat(
            failure(
                () -> shorts(in -> new Reading(in.readShort() + in.readableBytes())).sameAsWhole()))
        .contains("whole: Reading{value=3, tags=[\"a\"]}", "split: Reading{value=1");
  }

  @Test
  void whatEqualsIgnoresOrEveryRunChangesIsNoFault() {
    record Lax(int value, int buffered) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Lax lax && lax.value == value;
      }

      @Override
      public int hashCode() {
        return value;
      }
    }
    AtomicInteger serial = new AtomicInteger();

    shorts(in -> new Lax(in.readShort(), in.readableBytes())).sameAsWhole();
    shorts(in -> new Lax(in.readShort(), in.readableBytes())).expect(new Lax(1, 0), new Lax(2, 0));
    shorts(in -> List.of(in.readShort(), serial.incrementAndGet())).sameAsWhole();
  }

  @Test
  void anExceptionIsAMessageOfItsOwn() {
    Cuts tooLong = LINES.feed("a\n0123456789ab\nb\n");

    tooLong.sameAsWhole();
    tooLong.expect("a", TooLongFrameException.class, "b");
    assertThat(failure(() -> tooLong.expect("a", "b")))
        .contains("It threw:", "TooLongFrameException: frame length");
    assertThat(
            failure(() -> decoding((in, out) -> out.add(in.readShort())).feed("ab").sameAsWhole()))
        .contains("IndexOutOfBoundsException", "cut after byte 1 of 2");
  }

  @Test
  void aLeakAndASliceThatIsNotRetainedFail() {
    assertThat(failure(() -> shorts(in -> in.readBytes(2).getShort(0)).sameAsWhole()))
        .contains("leaked");
    assertThat(failure(() -> shorts(in -> in.readSlice(2)).sameAsWhole()))
        .contains("IllegalReferenceCountException");
    shorts(in -> in.readRetainedSlice(2)).sameAsWhole();
  }

  @Test
  void aDecoderThatSpinsFailsWithTheCut() {
    assertThat(
            failure(
                () ->
                    Cuts.of(ThreadsTest::spinsAtTheEndOfARead)
                        .timeout(Duration.ofSeconds(1))
                        .feed("a b")
                        .sameAsWhole()))
        .contains("spins or blocks", "ThreadsTest.java", "cut after byte 2 of 3");
  }

  @Test
  void thePiecesOfAnHttpBodyMayDependOnTheReads() {
    Cuts.of(HttpRequestDecoder::new)
        .atMost(1_000)
        .feed("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello")
        .feed("PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n0\r\nSum: 1\r\n\r\n")
        .sameAsWhole();
  }

  @Test
  void anEncoderAndItsDecoderMakeARoundTrip() {
    Cuts frames = Cuts.of(() -> new LengthFieldBasedFrameDecoder(99, 0, 1, 0, 1)).atMost(2_000);
    Function<Boolean, ChannelHandler> encoder =
        countsItself ->
            initializer(
                socket ->
                    socket
                        .pipeline()
                        .addLast(
                            new LengthFieldPrepender(1, countsItself), new StringEncoder(UTF_8)));

    frames.roundTrip(() -> encoder.apply(false), "one", "twö");
    assertThat(failure(() -> frames.roundTrip(() -> encoder.apply(true), "one", "two")))
        .contains("Message 1");
    assertThat(failure(() -> frames.roundTrip(() -> encoder.apply(false), "x".repeat(300))))
        .contains("The encoder failed", "does not fit");
  }

  @Test
  void aDecompressorGivesAStream() {
    Cuts.of(() -> new JdkZlibDecoder(ZlibWrapper.GZIP, 0))
        .atMost(200)
        .roundTrip(
            () -> new JdkZlibEncoder(ZlibWrapper.GZIP),
            Unpooled.copiedBuffer("one", UTF_8),
            Unpooled.copiedBuffer("two", UTF_8));
  }

  /** It remembers where its search for a comma ended, though the buffer may have been replaced. */
  @Test
  void aFaultThatShowsOnlyWhileMessagesAreHeldIsFound() {
    Cuts remembering =
        Cuts.of(
            () ->
                new ByteToMessageDecoder() {
                  private int searched;

                  @Override
                  protected void decode(
                      ChannelHandlerContext context, ByteBuf in, List<Object> out) {
                    int comma =
                        in.indexOf(
                            Math.min(searched, in.writerIndex()), in.writerIndex(), (byte) ',');
                    searched = comma < 0 ? in.writerIndex() : comma + 1;
                    if (comma >= 0) {
                      out.add(in.readRetainedSlice(searched - in.readerIndex()));
                      searched = in.isReadable() ? searched : 0;
                    }
                  }
                });

    assertThat(failure(() -> remembering.feed("a,bc,").sameAsWhole()))
        .contains("cut after byte 3 of 5", "holds on to the messages");
  }
}
