package crossword.script;

import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import crossword.script.live.SocketStage;
import crossword.script.run.Dialect;
import crossword.script.run.OneFraming;
import crossword.script.run.Runner;
import crossword.script.run.Subject;
import crossword.script.split.Search;
import crossword.script.stage.Stage;
import crossword.script.virtual.Tested;
import crossword.script.virtual.VirtualStage;
import crossword.script.virtual.VirtualTime;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.util.concurrent.EventExecutorGroup;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Conversations}. Each change returns a copy. */
final class Setup implements Subject {
  /** Each run has a handshake, which costs as much as a hundred plain runs. */
  private static final int TLS_EFFORT = 1_000;

  interface Stages {
    Stage open(Setup setup) throws IOException;
  }

  final boolean isClient;
  private final boolean isLive;
  private final Stages stages;
  private final Map<String, BiConsumer<Channel, String>> calls = new HashMap<>();
  private OneFraming framing = Dialect.lines();
  private @Nullable Supplier<? extends ChannelHandler> tls;
  private Runnable afterEachRun = () -> {};
  private Duration timeout = Runner.USUAL_TIMEOUT;
  private boolean cutting;
  private boolean comparesOutput = true;
  private OptionalInt mostSingleCuts = OptionalInt.empty();

  Setup(Stages stages, boolean isClient, boolean isLive) {
    this.stages = stages;
    this.isClient = isClient;
    this.isLive = isLive;
  }

  static Setup ofPipeline(
      Function<EventExecutorGroup, ? extends ChannelHandler> handlers, boolean isClient) {
    return new Setup(setup -> setup.virtualStage(handlers), isClient, /* isLive= */ false);
  }

  private Setup changed(Consumer<Setup> change) {
    Setup copy = new Setup(stages, isClient, isLive);
    copy.calls.putAll(calls);
    copy.framing = framing;
    copy.tls = tls;
    copy.afterEachRun = afterEachRun;
    copy.timeout = timeout;
    copy.cutting = cutting;
    copy.comparesOutput = comparesOutput;
    copy.mostSingleCuts = mostSingleCuts;
    change.accept(copy);
    return copy;
  }

  Setup withFraming(OneFraming value) {
    return changed(copy -> copy.framing = value);
  }

  Setup withTls(Supplier<? extends ChannelHandler> handlers) {
    return changed(copy -> copy.tls = handlers);
  }

  Setup withCall(String name, BiConsumer<Channel, String> call) {
    return changed(copy -> copy.calls.put(name, call));
  }

  Setup withAfterEachRun(Runnable cleanUp) {
    return changed(copy -> copy.afterEachRun = cleanUp);
  }

  Setup withTimeout(Duration value) {
    return changed(copy -> copy.timeout = value);
  }

  Setup withCuts() {
    return changed(copy -> copy.cutting = true);
  }

  Setup withMostSingleCuts(int count) {
    return changed(copy -> copy.mostSingleCuts = OptionalInt.of(Search.checkedEffort(count)));
  }

  Setup comparingOnlySteps() {
    return changed(copy -> copy.comparesOutput = false);
  }

  Duration timeout() {
    return timeout;
  }

  Runner runner() {
    return new Runner(this, timeout, cutting);
  }

  private Stage virtualStage(Function<EventExecutorGroup, ? extends ChannelHandler> handlers) {
    VirtualTime time = new VirtualTime();
    return new VirtualStage(
        time,
        new Tested() {
          @Override
          public ChannelHandler handler() {
            return handlers.apply(time.executor());
          }

          @Override
          public boolean isClient() {
            return isClient;
          }

          @Override
          public Optional<BiConsumer<Channel, String>> call(String name) {
            return Optional.ofNullable(calls.get(name));
          }

          @Override
          public void afterRun() {
            afterEachRun.run();
          }
        });
  }

  @Override
  public Optional<String> lacks(Script script) throws ScriptFault {
    if (!script.puzzle().isEmpty() || !script.options().isEmpty() || script.has(Step.Verb.HOST)) {
      throw new ScriptFault(
          0, "\"puzzle\", \"option\" and \"host\" are for the crossword's own ScriptRunner.");
    }
    if (isClient && (script.has(Step.Verb.TYPE) || script.has(Step.Verb.SHOWS))) {
      return Optional.of("it types or reads a screen, and a pipeline has neither");
    }
    return Runner.wrongSide(script, isClient)
        .or(() -> isLive ? SocketStage.lacks(script) : Optional.empty());
  }

  @Override
  public Dialect dialect(Script script) {
    return framing.over(tls);
  }

  @Override
  public boolean isLive() {
    return isLive;
  }

  @Override
  public int effort() {
    return mostSingleCuts.orElse(
        Math.min(Subject.super.effort(), tls == null ? Integer.MAX_VALUE : TLS_EFFORT));
  }

  @Override
  public boolean comparesOutput() {
    return comparesOutput;
  }

  @Override
  public Stage open(Script script, Duration timeout) throws IOException {
    return stages.open(this);
  }
}
