package crossword.script;

import crossword.script.framing.HttpFraming;
import crossword.script.framing.TlsWire;
import crossword.script.framing.WebSocketFraming;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import crossword.script.report.JUnitTests;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import crossword.script.run.OneFraming;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.util.concurrent.EventExecutorGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs conversation scripts against a pipeline or a live server. It is immutable: each setting
 * returns a new one.
 *
 * <pre>{@code
 * # hello.script
 * ada > hello
 * ada < hello
 *
 * Conversations.with(() -> new EchoInitializer()).atEveryCut().run(Path.of("hello.script"));
 * }</pre>
 */
public final class Conversations {
  private final Setup setup;

  private Conversations(Setup setup) {
    this.setup = setup;
  }

  private static Conversations live(Setup.Stages stages) {
    return new Conversations(new Setup(stages, /* isClient= */ false, /* isLive= */ true));
  }

  /**
   * Tests a server's pipeline, with no socket and in virtual time.
   *
   * @param handler what a {@code ServerBootstrap} would get as its child handler. A sharable one,
   *     such as a {@code ChannelInitializer}, is made once for each run of a script and serves all
   *     its connections. Any other is made for each connection.
   */
  public static Conversations with(Supplier<? extends ChannelHandler> handler) {
    return withExecutor(executor -> handler.get());
  }

  /**
   * The same, for a pipeline that gives work to an executor. The script steps this one: it runs its
   * tasks in order whenever the event loop is idle, and its timers follow {@code wait}.
   */
  public static Conversations withExecutor(
      Function<EventExecutorGroup, ? extends ChannelHandler> handler) {
    return new Conversations(Setup.ofPipeline(handler, /* isClient= */ false));
  }

  /**
   * Tests a client's pipeline against scripts that start with {@code for clients}, in which the
   * runner plays the server. The handler is made for each connection.
   */
  public static Conversations withClient(Supplier<? extends ChannelHandler> handler) {
    return withClientAndExecutor(executor -> handler.get());
  }

  /** Is to {@link #withClient} what {@link #withExecutor} is to {@link #with}. */
  public static Conversations withClientAndExecutor(
      Function<EventExecutorGroup, ? extends ChannelHandler> handler) {
    return new Conversations(Setup.ofPipeline(handler, /* isClient= */ true));
  }

  /** Tests a server that is running, over real sockets. */
  public static Conversations connect(String host, int port) {
    return live(setup -> new ServerStage(host, port, setup.timeout()));
  }

  /**
   * Tests a server that a shell command starts afresh for each run. The command has {@code {port}}
   * where the server is told which port of 127.0.0.1 to listen on.
   */
  public static Conversations launch(String command) {
    ShellCommand server = ServerStage.checked(new ShellCommand(command));
    return live(setup -> ServerStage.launch(server, Map.of(), setup.timeout()));
  }

  /**
   * Frames {@code >} and {@code <} with these handlers instead of as lines. They make the runner's
   * own pipeline, in wire order. It is written a {@code ByteBuf} for each message that a script
   * sends. What it reads out is taken as bytes if it is or holds a {@code ByteBuf}, and otherwise
   * by its {@code toString()}. A whole HTTP message is read as {@link #http} reads it, and an
   * {@code SslHandler} that comes first does what {@link #tls} does.
   */
  @SafeVarargs
  public final Conversations framedBy(Supplier<? extends ChannelHandler>... handlers) {
    List<Supplier<? extends ChannelHandler>> all = List.of(handlers);
    // Asking for the name leaves TLS's classes alone, which the caller may not have.
    boolean secure =
        !all.isEmpty()
            && all.get(0).get().getClass().getName().equals("io.netty.handler.ssl.SslHandler");
    Setup framed = setup.withFraming(OneFraming.of(all.subList(secure ? 1 : 0, all.size())));
    return new Conversations(secure ? framed.withTls(all.get(0)) : framed);
  }

  /**
   * Speaks HTTP/1.1. It needs {@code netty-codec-http}.
   *
   * <pre>
   * ada &gt; POST /pets [Content-Type: application/json] {"name":"Rex"}
   * ada &lt; 201 [Location: /pets/?{id}]
   * </pre>
   */
  public Conversations http() {
    OneFraming.Handlers http =
        (pipeline, address) -> HttpFraming.addTo(pipeline, address, setup.isClient);
    return new Conversations(
        setup.withFraming(new OneFraming(http, /* closeEndsMessage= */ true, null)));
  }

  /** Opens a WebSocket at this path, and sends text frames. It needs {@code netty-codec-http}. */
  public Conversations webSocket(String path) {
    String fromRoot = path.startsWith("/") ? path : "/" + path;
    OneFraming.Handlers webSocket =
        (pipeline, address) -> WebSocketFraming.addTo(pipeline, address, fromRoot, setup.isClient);
    return new Conversations(
        setup.withFraming(new OneFraming(webSocket, /* closeEndsMessage= */ false, null)));
  }

  /**
   * Puts TLS under the framing, and trusts any certificate. Steps and cuts deal in the plain bytes.
   * It needs {@code netty-handler}.
   */
  public Conversations tls() {
    if (setup.isClient) {
      throw new IllegalStateException(
          "The scripted server needs a certificate. Give tls a server's SslContext.");
    }
    return tls(TlsWire.trustingClient());
  }

  /**
   * The same with the runner's own context: a client's, or under {@link #withClient} a server's.
   */
  public Conversations tls(SslContext context) {
    return new Conversations(setup.withTls(TlsWire.handlersOf(context)));
  }

  /**
   * Gives scripts the step {@code ada calls NAME TEXT}. It runs {@code call} on the event loop,
   * with that connection's channel and the text. Use it for a client's own methods, and to assert
   * what they returned: an exception or an {@code AssertionError} fails the step.
   */
  public Conversations call(String name, BiConsumer<Channel, String> call) {
    return new Conversations(setup.withCall(name, call));
  }

  /**
   * Runs this when a run's connections have closed, before leaks are counted. Release here the
   * buffers that the application keeps on purpose.
   */
  public Conversations afterEachRun(Runnable cleanUp) {
    return new Conversations(setup.withAfterEachRun(cleanUp));
  }

  /**
   * Runs each script that passes again, with what it sends split into reads in many ways. Each such
   * run must pass, and must send what the whole run sends.
   */
  public Conversations atEveryCut() {
    return new Conversations(setup.withCuts());
  }

  /** The same with at most so many single cuts, and a like share of the other splits. */
  public Conversations atEveryCut(int mostSingleCuts) {
    return new Conversations(setup.withCuts().withMostSingleCuts(mostSingleCuts));
  }

  /**
   * Holds cut runs to the steps alone, for a pipeline whose output rightly depends on its reads.
   */
  public Conversations comparingOnlySteps() {
    return new Conversations(setup.comparingOnlySteps());
  }

  /**
   * Gives a live server this long for each expectation, and a pipeline this long for each read. The
   * default is 5 seconds.
   */
  public Conversations timeout(Duration value) {
    return new Conversations(setup.withTimeout(value));
  }

  /** Runs one script. Whatever is wrong with it or with the code under test is in the result. */
  public ConversationResult run(Path script) {
    return run(script, null);
  }

  /** Runs a script that is given as text. Its messages call it "script". */
  public ConversationResult runText(String script) {
    return run(Path.of("script"), script);
  }

  private ConversationResult run(Path script, @Nullable String text) {
    try {
      return new ConversationResult(setup.runner().run(script, text));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return new ConversationResult(
          Outcome.notRun(script, Outcome.Status.FAILED, script + ": The run was interrupted."));
    }
  }

  /**
   * Returns a JUnit 5 test for each {@code .script} file in and below a folder, for a
   * {@code @TestFactory} method.
   *
   * @throws UncheckedIOException if there is none
   */
  public Stream<DynamicTest> tests(Path folder) {
    try {
      return JUnitTests.in(folder, setup.runner()::run);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Draws each result's conversation as a ladder diagram, in one HTML file that needs no other. */
  public static void report(List<ConversationResult> results, Path file) throws IOException {
    Files.writeString(
        file, Ladder.page(results.stream().map(ConversationResult::outcome).toList()));
  }
}
