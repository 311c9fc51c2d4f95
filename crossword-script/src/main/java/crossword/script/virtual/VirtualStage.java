package crossword.script.virtual;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crossword.script.language.ScriptFault;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Receiver;
import crossword.script.stage.Stage;
import crossword.script.stage.Thrown;
import crossword.script.stage.Transcript;
import crossword.script.stage.Watchdog;
import crossword.script.stage.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerAdapter;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A pipeline on {@link VirtualSocket}s, which share one event loop and one clock. */
public final class VirtualStage implements Stage {
  private static final int FIRST_CLIENT_PORT = 50_000;
  private static final int LEAKS_SHOWN = 5;

  /**
   * A buffer that waits for a timer is no leak. So many timers may ring before it is called one.
   */
  private static final int LAST_TIMERS = 1_000;

  /** How long to wait for another thread to show itself, in real time. */
  private static final Duration FOR_STRAY_WORK = Duration.ofMillis(20);

  private static final Duration FOR_STRAY_WORK_AFTER_SILENCE = Duration.ofMillis(500);
  private static final String INITIALIZER_THREW =
      "The initializer threw an exception, which Netty has logged.";
  private static final String USE_WITH_EXECUTOR =
      "A script cannot step another thread. Give that work to the executor of Conversations.withExecutor, or test it on a socket.";

  private final List<VirtualSocket> sockets = new ArrayList<>();
  private final Map<String, VirtualSocket> byName = new HashMap<>();
  private final CountingAllocator allocator = new CountingAllocator();
  private final SharedBuffers sharedBuffers = new SharedBuffers();
  private final IdleClocks idleClocks = new IdleClocks();
  private final VirtualTime time;
  private final Tested tested;
  private final Transcript transcript;
  private @Nullable ChannelHandler shared;
  private @Nullable VirtualListener listener;
  private @Nullable String fault;
  private boolean waitedInVain;
  private boolean ended;

  public VirtualStage(VirtualTime time, Tested tested) {
    this.time = time;
    this.tested = tested;
    transcript = new Transcript(time::elapsed);
  }

  @Override
  public Transcript transcript() {
    return transcript;
  }

  @Override
  public String address() {
    return "localhost";
  }

  @Override
  public Wire connect(String who, Receiver inbox) throws IOException {
    VirtualSocket socket = openSocket(who, inbox);
    byName.put(who, socket);
    // Buffers of Unpooled are not counted yet: a handler may be given one to keep, as a delimiter.
    try {
      socket.pipeline().addLast(handler());
    } catch (RuntimeException thrown) {
      throw new IOException("Cannot make the pipeline.\n" + Thrown.described(thrown), thrown);
    }
    if (socket.initializerThrew()) {
      throw new IOException(initializerFault(inbox));
    }
    Optional<String> stranger = handlerOnAnotherThread(socket);
    if (stranger.isPresent()) {
      throw new IOException(stranger.get());
    }
    sharedBuffers.count(socket::begin);
    return socket.link;
  }

  /** Returns the pipeline's side of the connection that was last opened under this name. */
  public Channel channel(String who) {
    return requireNonNull(byName.get(who));
  }

  private VirtualSocket openSocket(String who, Receiver inbox) {
    int clientPort = FIRST_CLIENT_PORT + sockets.size() % 10_000;
    VirtualSocket.Place place =
        tested.isClient()
            ? new VirtualSocket.Place(clientPort, VirtualListener.PORT, () -> null)
            : new VirtualSocket.Place(VirtualListener.PORT, clientPort, this::listener);
    VirtualSocket socket = VirtualSocket.open(time, allocator, place, inbox, tailOf(who));
    sockets.add(socket);
    return socket;
  }

  private VirtualSocket.Tail tailOf(String who) {
    return new VirtualSocket.Tail() {
      @Override
      public void message(Object message) {
        if (!tested.takesMessage(message)) {
          String kind = message instanceof ByteBuf ? "bytes" : message.getClass().getSimpleName();
          transcript.words(
              Transcript.Kind.NOTE,
              who,
              "no handler took the " + kind + " that reached the end of the pipeline");
        }
      }

      @Override
      public void exception(Throwable cause) {
        if (!tested.takesException(cause)) {
          fail("An exception reached the end of the pipeline.", cause);
        }
      }
    };
  }

  private void fail(String words, Throwable cause) {
    if (fault == null) {
      fault = words + "\n" + Thrown.described(cause);
    }
  }

  private VirtualListener listener() {
    if (listener == null) {
      listener = new VirtualListener();
    }
    return listener;
  }

  private ChannelHandler handler() {
    ChannelHandler handler = shared != null ? shared : tested.handler();
    if (!tested.isClient()
        && handler instanceof ChannelHandlerAdapter adapter
        && adapter.isSharable()) {
      shared = handler;
    }
    return handler;
  }

  /**
   * An initializer gives its exception only to Netty's log. Called directly, it throws it again.
   */
  private String initializerFault(Receiver inbox) {
    try {
      Method initChannel = ChannelInitializer.class.getDeclaredMethod("initChannel", Channel.class);
      initChannel.setAccessible(true);
      initChannel.invoke(handler(), openSocket("", inbox));
    } catch (InvocationTargetException again) {
      return "The initializer threw an exception.\n"
          + Thrown.described(requireNonNull(again.getCause()));
    } catch (ReflectiveOperationException | RuntimeException cannotCallIt) {
      return INITIALIZER_THREW;
    }
    return INITIALIZER_THREW;
  }

  private static Optional<String> handlerOnAnotherThread(VirtualSocket socket) {
    for (Map.Entry<String, ChannelHandler> entry : socket.pipeline()) {
      ChannelHandlerContext context = socket.pipeline().context(entry.getKey());
      if (context != null
          && !(context.executor() instanceof VirtualLoop)
          && !context.executor().inEventLoop()) {
        return Optional.of(
            "The handler "
                + Shown.text(entry.getKey())
                + " has an executor with a thread of its own.\n"
                + USE_WITH_EXECUTOR);
      }
    }
    return Optional.empty();
  }

  @Override
  public Optional<String> strayWork() throws InterruptedException {
    Duration patience = waitedInVain ? FOR_STRAY_WORK_AFTER_SILENCE : FOR_STRAY_WORK;
    return time.strayCall(tested.mayUseThreads() ? patience : Duration.ZERO)
        .map(call -> "Work escaped to another thread. " + call + "\n" + USE_WITH_EXECUTOR);
  }

  @Override
  public boolean await(BooleanSupplier condition, long since) {
    settle();
    return condition.getAsBoolean();
  }

  @Override
  public String waited(long since) {
    waitedInVain = true;
    return "after "
        + Shown.time(time.elapsed())
        + " of virtual time"
        + time.untilNextTimer()
            .map(
                left ->
                    "; only \"wait\" moves it, and the next timer is due in " + Shown.time(left))
            .orElse(", with no timer left");
  }

  @Override
  public void settle() {
    Watchdog.progress();
    sharedBuffers.count(
        () -> {
          for (boolean moved = true; moved; ) {
            moved = time.runDueTasks();
            for (VirtualSocket socket : sockets) {
              moved |= socket.carry();
            }
          }
        });
  }

  /** Here every write is a read of its own. */
  @Override
  public void pause() {}

  /** Timers ring in order, each at its own moment. */
  @Override
  public void pass(Duration total) {
    settle();
    for (Duration left = total; !left.isZero(); ) {
      Duration leap = Collections.min(List.of(time.untilNextTimer().orElse(left), left));
      for (VirtualSocket socket : sockets) {
        idleClocks.setBack(socket.pipeline(), time.nanoTime(), time.elapsed().plus(leap).toNanos());
      }
      time.advance(leap);
      left = left.minus(leap);
      settle();
    }
  }

  @Override
  public void offstage(Step step, String text) throws ScriptFault {
    settle();
    if (step.verb() == Step.Verb.HOST) {
      tested.host(text);
      return;
    }
    List<String> words = List.of((text + " ").split("\\s+", 2));
    BiConsumer<Channel, String> call =
        tested
            .call(words.get(0))
            .orElseThrow(
                () ->
                    new ScriptFault(
                        step.line(),
                        "There is no call \""
                            + Shown.text(words.get(0))
                            + "\". Add it with Conversations.call."));
    try {
      sharedBuffers.count(() -> call.accept(channel(step.who()), words.get(1).strip()));
    } catch (RuntimeException | AssertionError thrown) {
      throw new ScriptFault(
          step.line(), "The call threw an exception.\n" + Thrown.described(thrown));
    }
  }

  @Override
  public Optional<String> crash() {
    for (VirtualSocket socket : sockets) {
      if (socket.initializerThrew()) {
        return Optional.of(INITIALIZER_THREW);
      }
      socket.passOnException();
      socket
          .writes
          .failure()
          .ifPresent(cause -> fail("A write failed, and no handler was told.", cause));
    }
    time.fault().ifPresent(cause -> fail("A task on the event loop threw an exception.", cause));
    return Optional.ofNullable(fault);
  }

  @Override
  public Optional<String> finish() {
    settle();
    transcript.end();
    end();
    for (int i = 0;
        i < LAST_TIMERS
            && (allocator.hasLoans() || !sharedBuffers.kept().isEmpty())
            && time.untilNextTimer().isPresent();
        i++) {
      time.untilNextTimer().ifPresent(this::pass);
    }
    return crash().or(() -> leak(allocator.unreleased()));
  }

  private void end() {
    if (ended) {
      return;
    }
    ended = true;
    sockets.forEach(socket -> socket.link.close());
    settle();
    sharedBuffers.count(() -> sockets.forEach(VirtualSocket::drop));
    settle();
    try {
      sharedBuffers.count(tested::afterRun);
    } catch (RuntimeException | AssertionError thrown) {
      fail("The code that follows each run threw an exception.", thrown);
    }
  }

  @Override
  public Optional<String> sharedBuffersKept() {
    return leak(sharedBuffers.kept());
  }

  private static Optional<String> leak(List<String> origins) {
    if (origins.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        (origins.size() == 1 ? "A buffer" : origins.size() + " buffers")
            + " leaked. Every connection has closed, and nothing has released:"
            + origins.stream()
                .distinct()
                .limit(LEAKS_SHOWN)
                .map(origin -> "\n  " + origin)
                .collect(joining())
            + "\nIf the application keeps buffers on purpose, release them in afterEachRun.");
  }

  @Override
  public List<String> programReport() {
    return List.of();
  }

  @Override
  public void close() {
    try (sharedBuffers) {
      end();
      if (listener != null) {
        listener.pipeline().close();
      }
    }
  }
}
