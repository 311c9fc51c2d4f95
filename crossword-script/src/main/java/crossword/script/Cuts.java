package crossword.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.script.message.DecoderCheck;
import crossword.script.message.Pipelines;
import crossword.script.run.Runner;
import crossword.script.split.Search;
import crossword.script.split.Tried;
import crossword.script.stage.Watchdog;
import io.netty.channel.ChannelHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tests a decoder alone: whatever reads its input comes in, it must give the same messages. It
 * needs no script and no JUnit. It is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Cuts.of(() -> new LineBasedFrameDecoder(80)).feed("one\ntwo\n").expect("one", "two");
 * }</pre>
 *
 * <p>Each check throws an {@link AssertionError} that names the fewest cuts that break the decoder.
 * A leaked buffer and a decoder that spins fail too. A check that passes returns how much was
 * tried, and also prints that if the input was too long to cut at every byte.
 *
 * <p>Messages are compared by {@code equals}, and failing that by their fields. Text, a {@code
 * byte[]} and a {@code ByteBuf} with the same bytes are alike.
 */
public final class Cuts {
  private final Supplier<? extends ChannelHandler> decoder;
  private byte[] input = {};
  private boolean isStream;
  private Runnable afterEachRun = () -> {};
  private Duration timeout = Runner.USUAL_TIMEOUT;
  private int effort = Search.USUAL_EFFORT;

  private Cuts(Supplier<? extends ChannelHandler> decoder) {
    this.decoder = decoder;
  }

  /**
   * The supplier makes a new handler for each run: a decoder, or an initializer that adds several.
   */
  public static Cuts of(Supplier<? extends ChannelHandler> decoder) {
    return new Cuts(decoder);
  }

  private Cuts changed(Consumer<Cuts> change) {
    Cuts copy = new Cuts(decoder);
    copy.input = input;
    copy.isStream = isStream;
    copy.afterEachRun = afterEachRun;
    copy.timeout = timeout;
    copy.effort = effort;
    change.accept(copy);
    return copy;
  }

  /** Adds these bytes to the input. After the last, the connection ends. */
  public Cuts feed(byte[] bytes) {
    return changed(
        copy ->
            copy.input =
                ByteBuffer.allocate(input.length + bytes.length).put(input).put(bytes).array());
  }

  /** Adds this text to the input, in UTF-8. */
  public Cuts feed(String text) {
    return feed(text.getBytes(UTF_8));
  }

  /**
   * Joins the text and bytes that come out before it compares them, for a decoder that gives a
   * stream and no frames. Netty's own decompressors need not ask.
   */
  public Cuts asStream() {
    return changed(copy -> copy.isStream = true);
  }

  /** As {@link Conversations#afterEachRun}. */
  public Cuts afterEachRun(Runnable cleanUp) {
    return changed(copy -> copy.afterEachRun = cleanUp);
  }

  /** Gives the decoder this long for each read. The default is 5 seconds. */
  public Cuts timeout(Duration value) {
    return changed(copy -> copy.timeout = value);
  }

  /** Tries at most so many single cuts, and a like share of the other splits. */
  public Cuts atMost(int singleCuts) {
    return changed(copy -> copy.effort = Search.checkedEffort(singleCuts));
  }

  /**
   * Checks that the input gives these messages, and no other. The class of an exception stands for
   * its being thrown there. The messages are not released.
   */
  public String expect(Object... messages) {
    return check(List.of(messages), null);
  }

  /** Checks that the input gives, however it is cut, what it gives whole. */
  public String sameAsWhole() {
    return check(null, null);
  }

  /** Checks that what the encoder makes of these messages gives them back. It releases them. */
  public String roundTrip(Supplier<? extends ChannelHandler> encoder, Object... messages) {
    return check(List.of(messages), encoder);
  }

  private String check(
      @Nullable List<Object> expected, @Nullable Supplier<? extends ChannelHandler> encoder) {
    DecoderCheck check = new DecoderCheck(decoder, afterEachRun);
    try {
      Tried tried =
          Watchdog.run(
              timeout,
              () -> {
                check.prepare(isStream, expected);
                return check.search(
                    encoder == null ? input : Pipelines.encoded(encoder, requireNonNull(expected)),
                    effort);
              });
      if (tried.sampled()) {
        System.out.println("The input is too long to cut at every byte. It had " + tried + ".");
      }
      return tried.toString();
    } catch (Watchdog.Stuck stuck) {
      throw new AssertionError(stuck.getMessage() + check.whereItIs(), null);
    } catch (IOException fault) {
      throw new AssertionError(fault.getMessage(), fault.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError("The check was interrupted.", e);
    }
  }
}
