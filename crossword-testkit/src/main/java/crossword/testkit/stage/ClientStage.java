package crossword.testkit.stage;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.protocol.Framing;
import crossword.runtime.http.Reply;
import crossword.runtime.http.ServerFraming;
import crossword.runtime.log.Log;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.virtual.ScriptedGame;
import crossword.testkit.script.Script;
import crossword.testkit.script.Step;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Plays the server's side for a live client, which is launched for each name or started by hand.
 */
public final class ClientStage extends SocketStage {
  private static final Duration TO_CONNECT = Duration.ofMinutes(1);

  private final Queue<Peer> arrivals = new ConcurrentLinkedQueue<>();
  private final Map<String, Launched> clients = new HashMap<>();
  private final @Nullable String command;
  private final Log operator;
  private final int port;

  /** With no command, {@code operator} is told when to start a client and what to type. */
  public ClientStage(
      ScriptedGame game,
      String bind,
      int port,
      @Nullable String command,
      Duration timeout,
      Log operator)
      throws IOException {
    super(timeout);
    this.command = command;
    this.operator = operator;
    OpenConnections connections =
        new OpenConnections(64, Initializers.guarded(pipeline -> accept(game, pipeline)));
    this.port =
        Listener.bind(loops, bind, port, command == null ? operator : Log.SILENT)
            .accept(connections)
            .port();
  }

  /** Returns what the script needs that a client started by hand cannot give. */
  public static Optional<String> lacks(Script script, @Nullable String command) {
    if (command == null && script.has(Step.Verb.SHOWS)) {
      return Optional.of("it reads the client's screen, which needs --client");
    }
    return ServerStage.longWait(script);
  }

  private void accept(ScriptedGame game, ChannelPipeline pipeline) {
    Peer peer = new Peer(pipeline.channel(), this::changed);
    Runnable arrive =
        () -> {
          arrivals.add(peer);
          changed();
        };
    if (!game.name().equals(Script.CROSSWORD)) {
      game.addToClient(pipeline, Framing.LINES, "");
      peer.attach();
      arrive.run();
      return;
    }
    pipeline.addLast(
        ServerFraming.byFirstBytes(request -> Reply.notFound().now()),
        new ChannelInboundHandlerAdapter() {
          @Override
          public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event == Framing.LINES
                || event == Framing.LENGTH
                || event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
              arrive.run();
            }
          }
        });
    peer.attach();
  }

  @Override
  Peer connect(String who, Framing framing) throws IOException, InterruptedException {
    if (command == null) {
      operator.out("Connect a client for " + who + ".");
    } else if (!clients.containsKey(who)) {
      clients.put(
          who,
          new Launched(
              command, Map.of("port", List.of("" + port), "name", List.of(who)), this::changed));
      programs.add(clients.get(who));
    }
    Launched client = clients.get(who);
    long deadline = System.nanoTime() + TO_CONNECT.toNanos();
    while (arrivals.isEmpty()
        && deadline - System.nanoTime() > 0
        && (client == null || client.alive())) {
      until(() -> !arrivals.isEmpty(), System.nanoTime() + MILLISECONDS.toNanos(100));
    }
    Peer peer = arrivals.poll();
    if (peer == null) {
      throw new IOException(
          "No client connected and sent a frame."
              + (client == null ? "" : " The program printed: " + client.lastWords()));
    }
    return peer;
  }

  @Override
  Optional<String> offstage(Step.Verb verb, String who, String text)
      throws IOException, InterruptedException {
    Launched client = clients.get(who);
    if (client == null) {
      operator.out("As " + who + ", type: " + text);
    } else if (verb == Step.Verb.TYPE) {
      client.type(text);
    } else if (!await(() -> client.takeThrough(text), System.nanoTime())) {
      return Optional.of("expected: " + text + "\n  actual: " + client.lastWords());
    }
    return Optional.empty();
  }
}
