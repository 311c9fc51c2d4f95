package crossword.script.message;

import crossword.script.run.Sender;
import crossword.script.split.Send;
import crossword.script.split.Split;
import crossword.script.split.Trial;
import crossword.script.stage.Inbox;
import crossword.script.stage.Wire;
import crossword.script.virtual.Tested;
import crossword.script.virtual.VirtualStage;
import crossword.script.virtual.VirtualTime;
import io.netty.channel.ChannelHandler;
import io.netty.util.IllegalReferenceCountException;
import io.netty.util.ReferenceCounted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One run of a decoder alone, on a virtual socket: it gets its input, and then the end of it. */
public final class DecoderRun implements Trial {
  private static final int MOST_NUDGES = 100;

  private final Sender sender;
  private final Inbox answers;
  private final VirtualStage stage;
  private final Messages messages;
  private final List<ReferenceCounted> held = new ArrayList<>();
  private boolean gaveBuffers;
  private Optional<String> fault = Optional.empty();
  private Optional<String> sharedBuffersKept = Optional.empty();

  /**
   * What the decoder gives is added to {@code messages}. With {@code holding}, it is released only
   * when the connection has ended.
   */
  public DecoderRun(
      Supplier<? extends ChannelHandler> decoder,
      Runnable afterRun,
      Messages messages,
      Split split,
      boolean holding) {
    this.messages = messages;
    stage =
        new VirtualStage(
            new VirtualTime(),
            new Tested() {
              @Override
              public ChannelHandler handler() {
                return decoder.get();
              }

              @Override
              public boolean takesMessage(Object message) {
                messages.add(message);
                if (message instanceof ReferenceCounted counted) {
                  gaveBuffers = true;
                  if (holding) {
                    held.add(counted.retain());
                  }
                }
                return true;
              }

              @Override
              public boolean takesException(Throwable cause) {
                // No input can make it right to misuse a buffer, or to fail an assertion.
                if (Stream.iterate(cause, Objects::nonNull, Throwable::getCause)
                    .limit(3)
                    .anyMatch(
                        each ->
                            each instanceof Error
                                || each instanceof IllegalReferenceCountException)) {
                  return false;
                }
                messages.addException(cause);
                return true;
              }

              @Override
              public void afterRun() {
                held.forEach(ReferenceCounted::release);
                afterRun.run();
              }
            });
    sender = new Sender(stage, split);
    answers = new Inbox("", stage.transcript());
  }

  /** With {@code watchThreads}, it waits a little for work on another thread, which fails it. */
  public DecoderRun feed(byte[] input, boolean watchThreads)
      throws IOException, InterruptedException {
    try (stage) {
      Wire wire = stage.connect("", answers);
      sender.send("", wire, input);
      stage.settle();
      // An exception ends a read early. Empty reads let the decoder go on with the bytes it holds.
      for (int i = 0, before = -1;
          i < MOST_NUDGES && messages.endsWithException() && before != messages.progress();
          i++) {
        before = messages.progress();
        wire.write(new byte[0]);
        stage.settle();
      }
      wire.halfClose();
      stage.settle();
      fault = (watchThreads ? stage.strayWork() : fault).or(stage::finish);
      sharedBuffersKept = stage.sharedBuffersKept();
    }
    return this;
  }

  /** Fails the run unless it gave these messages. */
  public DecoderRun expecting(Messages expected) {
    fault = fault.or(() -> messages.differenceFrom(expected));
    return this;
  }

  boolean gaveBuffers() {
    return gaveBuffers;
  }

  public Messages messages() {
    return messages;
  }

  @Override
  public List<Send> sends() {
    return sender.sends();
  }

  @Override
  public Optional<String> fault() {
    return fault;
  }

  @Override
  public Map<String, List<byte[]>> output() {
    return new TreeMap<>(
        Map.of(
            "What the decoder gives",
            messages.descriptions(),
            "What the decoder writes back",
            List.of(answers.all())));
  }

  @Override
  public Optional<String> sharedBuffersKept() {
    return sharedBuffersKept;
  }
}
