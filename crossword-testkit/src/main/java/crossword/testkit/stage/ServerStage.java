package crossword.testkit.stage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crossword.protocol.Framing;
import crossword.runtime.net.Address;
import crossword.runtime.net.Transport;
import crossword.runtime.virtual.ScriptedGame;
import crossword.testkit.script.Script;
import crossword.testkit.script.Step;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A live server: one that is running already, or one that is launched for this script. */
public final class ServerStage extends SocketStage {
  private static final Duration TO_START = Duration.ofSeconds(30);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  private final ScriptedGame game;
  private final Address server;
  private boolean answered;

  public ServerStage(ScriptedGame game, Address server, Duration timeout) {
    super(timeout);
    this.game = game;
    this.server = server;
  }

  public static ServerStage launch(
      ScriptedGame game, String command, Script script, Path folder, Duration timeout)
      throws IOException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    List<String> options =
        script.options().entrySet().stream()
            .flatMap(option -> Stream.of("--" + option.getKey(), option.getValue()))
            .toList();
    String puzzle = script.noPuzzle() ? "" : ScriptedGame.file(folder).toString();
    ServerStage stage = new ServerStage(game, new Address("127.0.0.1", port), timeout);
    stage.programs.add(
        new Launched(
            command,
            Map.of(
                "port",
                List.of("" + port),
                "gamedata",
                List.of(folder.toString()),
                "puzzle",
                List.of(puzzle),
                "options",
                options),
            () -> {}));
    return stage;
  }

  /**
   * Returns what the script needs that a live server cannot give. {@code command} is null for a
   * running one.
   */
  public static Optional<String> lacks(Script script, @Nullable String command) {
    if (!script.options().isEmpty() && (command == null || !command.contains("{options}"))) {
      return Optional.of("it sets server options, which needs --launch with {options}");
    }
    if (command == null
        && (script.noPuzzle()
            || script.steps().stream().anyMatch(step -> step.text().contains("\"no_puzzle\"")))) {
      return Optional.of("it needs a server with no valid puzzle");
    }
    if (script.has(Step.Verb.HOST)) {
      return Optional.of("it acts as the host");
    }
    return longWait(script);
  }

  static Optional<String> longWait(Script script) {
    return script.steps().stream()
        .filter(step -> step.verb() == Step.Verb.WAIT && step.time().compareTo(LONGEST_WAIT) > 0)
        .findFirst()
        .map(step -> "it lets " + step.text() + " pass, which needs virtual time");
  }

  @Override
  Peer connect(String who, Framing framing) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + TO_START.toNanos();
    AtomicReference<Peer> peer = new AtomicReference<>();
    Bootstrap dialer =
        Transport.dialer(loops)
            .handler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    Peer fresh = new Peer(channel, ServerStage.this::changed);
                    game.addToClient(channel.pipeline(), framing, server.toString());
                    fresh.attach();
                    peer.set(fresh);
                  }
                });
    // No probe connection: a simple server would take it for a player.
    while (!dialer.connect(server.host(), server.port()).await().isSuccess()) {
      if (answered
          || programs.isEmpty()
          || !programs.get(0).alive()
          || deadline - System.nanoTime() < 0) {
        throw new IOException(
            "Cannot connect to "
                + server
                + "."
                + programs.stream()
                    .map(program -> " The program printed: " + program.lastWords())
                    .collect(joining()));
      }
      pass(Duration.ofMillis(50));
    }
    answered = true;
    return requireNonNull(peer.get());
  }

  @Override
  Optional<String> offstage(Step.Verb verb, String who, String text) {
    return Optional.of("A live server has no host here.");
  }
}
