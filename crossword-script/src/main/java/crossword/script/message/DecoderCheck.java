package crossword.script.message;

import static java.util.Objects.requireNonNullElse;

import crossword.script.split.Search;
import crossword.script.split.Split;
import crossword.script.split.Tried;
import io.netty.channel.ChannelHandler;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a split that changes what a decoder gives. A failure is an {@link IOException}.
 *
 * <p>A decoder that gives buffers is searched twice. While a slice of its input is held, Netty
 * moves the unread bytes to a new buffer at each read, and that breaks a decoder that remembers an
 * index.
 */
public final class DecoderCheck {

  private final Supplier<? extends ChannelHandler> decoder;
  private final Runnable afterEachRun;
  private volatile Search<DecoderRun> search = newSearch(/* holding= */ false);
  private byte[] input = {};
  private boolean isStream;
  private @Nullable Messages expected;
  private @Nullable Messages ofFirstRun;

  public DecoderCheck(Supplier<? extends ChannelHandler> decoder, Runnable afterEachRun) {
    this.decoder = decoder;
    this.afterEachRun = afterEachRun;
  }

  /** With no {@code messages}, whatever the whole input gives is right. */
  public void prepare(boolean asStream, @Nullable List<Object> messages) throws IOException {
    isStream = asStream || Pipelines.endsWithDecompressor(decoder);
    if (messages != null) {
      expected = new Messages(null, isStream);
      messages.forEach(expected::add);
    }
  }

  public Tried search(byte[] bytes, int effort) throws IOException, InterruptedException {
    if (bytes.length == 0) {
      throw new IOException(
          "There is no input, so the check could never fail. Give it some with feed.");
    }
    input = bytes;
    Search.Verdict<DecoderRun> verdict = search.run(effort);
    String circumstance = "";
    if (verdict.failure().isEmpty() && verdict.trial().gaveBuffers()) {
      search = newSearch(/* holding= */ true);
      verdict = search.run(effort);
      circumstance = "\nThis is while the next handler holds on to the messages, as a queue would.";
    }
    if (verdict.failure().isPresent()) {
      throw new IOException(
          verdict.failure().get() + circumstance + verdict.trial().messages().firstException());
    }
    return verdict.tried();
  }

  private Search<DecoderRun> newSearch(boolean holding) {
    return new Search<>("The check", split -> run(split, holding));
  }

  private DecoderRun run(Split split, boolean holding) throws IOException, InterruptedException {
    Messages messages = new Messages(expected == null ? ofFirstRun : expected, isStream);
    DecoderRun run =
        new DecoderRun(decoder, afterEachRun, messages, split, holding)
            .feed(input, /* watchThreads= */ ofFirstRun == null);
    ofFirstRun = requireNonNullElse(ofFirstRun, messages);
    return expected == null ? run : run.expecting(expected);
  }

  public String whereItIs() {
    return search.whereItIs();
  }
}
