package crossword.client.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.client.connection.Network;
import crossword.client.console.Console;
import crossword.client.console.GameView;
import crossword.client.console.LineByLineView;
import crossword.protocol.Framing;
import crossword.protocol.ServerFrame;
import crossword.protocol.VirtualNetwork;
import crossword.runtime.net.Address;
import crossword.runtime.net.Initializers;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;

/**
 * The whole client on EmbeddedChannel, in virtual time. The test plays both the server and the
 * player.
 */
public final class VirtualClient implements Console {
  final List<String> printed = new ArrayList<>();
  final List<EmbeddedChannel> connections = new ArrayList<>();
  final ClientSession session;
  String question;
  boolean terminal;

  /** What the next tries to connect throw, or null. */
  IOException dialFault;

  private final VirtualNetwork network = new VirtualNetwork();
  private final Queue<Runnable> consoleThread = new ArrayDeque<>();
  private final HeldSeat seat;
  private Consumer<String> answer;

  VirtualClient(Wishes wishes, Path seats) {
    seat = new HeldSeat(wishes, wishes.again(), seats, null);
    session =
        new ClientSession(
            seat,
            this,
            new Network(
                this::dial,
                Framing.LINES,
                network.loop(),
                network.clock(),
                new Random(1),
                consoleThread::add),
            server -> new LineByLineView(this, server));
    session.start(new Address("127.0.0.1", 1));
    settle();
  }

  static Wishes plain(String name) {
    return new Wishes(name, null, null, false, false, false, false);
  }

  /** Shows a view one frame, by the method that {@link ConsoleHandler} would call. */
  public static void show(ServerFrame frame, GameView view) {
    if (frame instanceof ServerFrame.Board board) {
      view.showBoard(board);
    } else if (frame instanceof ServerFrame.Prompt prompt) {
      view.startTurn(prompt);
    } else {
      view.tell(frame);
    }
  }

  private Channel dial(Address server, Consumer<ChannelPipeline> handlers) throws IOException {
    if (dialFault != null) {
      throw dialFault;
    }
    connections.add(network.open(Initializers.of(handlers)));
    return channel();
  }

  EmbeddedChannel channel() {
    return connections.get(connections.size() - 1);
  }

  /** The server sends these lines, in JSON with single quotes. */
  VirtualClient receive(String... lines) {
    return receiveRaw(String.join("\n", lines) + "\n");
  }

  VirtualClient receiveRaw(String text) {
    channel().writeInbound(Unpooled.copiedBuffer(text.replace('\'', '"'), UTF_8));
    return settle();
  }

  /** Returns what the client has sent since this was last asked, without its PINGs. */
  List<String> sent() {
    return sentWithPings().stream().filter(line -> !line.contains("PING")).toList();
  }

  List<String> sentWithPings() {
    advance(Duration.ofMillis(100));
    return new String(VirtualNetwork.drain(channel()), UTF_8).replace('"', '\'').lines().toList();
  }

  VirtualClient type(String... lines) {
    for (String line : lines) {
      Consumer<String> asked = requireNonNull(answer, "No question is open.");
      printed.add(question + line);
      withdraw();
      asked.accept(line);
    }
    return settle();
  }

  /** The server closes the connection. */
  VirtualClient drop() {
    channel().pipeline().firstContext().close();
    return settle();
  }

  VirtualClient advance(Duration time) {
    for (long millis = 0; millis < time.toMillis(); millis += 50) {
      network.advance(Duration.ofMillis(50));
      settle();
    }
    return this;
  }

  /** Lets time pass, in which the server answers PING and does nothing else. */
  VirtualClient advanceAnsweringPings(int seconds) {
    for (int i = 0; i < seconds; i++) {
      advance(Duration.ofMillis(900));
      if (sentWithPings().contains("{'type':'PING'}")) {
        receive("{'type':'PONG'}");
      }
    }
    return this;
  }

  VirtualClient settle() {
    network.settle();
    while (!consoleThread.isEmpty() && !(session.state() instanceof SessionState.Ended)) {
      consoleThread.remove().run();
      network.settle();
    }
    return this;
  }

  String lastLine() {
    return printed.get(printed.size() - 1);
  }

  @Override
  public void print(String line, Tone tone) {
    printed.add(line);
  }

  @Override
  public void ask(String text, Consumer<String> then) {
    question = text;
    answer = then;
  }

  @Override
  public int columns() {
    return 80;
  }

  @Override
  public int rows() {
    return 24;
  }

  @Override
  public boolean isTerminal() {
    return terminal;
  }

  @Override
  public void withdraw() {
    question = null;
    answer = null;
  }

  @Override
  public boolean isAsking() {
    return question != null;
  }

  @Override
  public void close() {
    seat.release();
    network.close();
  }
}
