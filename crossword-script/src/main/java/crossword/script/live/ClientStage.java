package crossword.script.live;

import static java.util.Objects.requireNonNullElse;

import crossword.script.language.ScriptFault;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Receiver;
import crossword.script.stage.Wire;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the server's side for a live client, which is launched for each name or started by hand.
 */
public final class ClientStage extends SocketStage {
  private static final Patience TO_CONNECT = Patience.fixed(Duration.ofMinutes(1));

  private static final Patience TO_END = Patience.fixed(Duration.ofSeconds(10));

  private final Queue<SocketChannel> arrivals = new ConcurrentLinkedQueue<>();
  private final @Nullable ShellCommand command;
  private final Consumer<String> operator;
  private final Patience toConnect;
  private final int port;
  private boolean connected;

  /** With no command, {@code operator} is told when to start a client and what to type. */
  public ClientStage(
      String bind,
      int port,
      @Nullable ShellCommand command,
      Duration timeout,
      Consumer<String> operator)
      throws IOException {
    this(bind, port, command, TO_CONNECT, Patience.fixed(timeout), operator);
  }

  /** Listens on a free port of the loopback address. */
  public ClientStage(ShellCommand command, Patience toConnect, Patience forStep)
      throws IOException {
    this("127.0.0.1", 0, command, toConnect, forStep, line -> {});
  }

  private ClientStage(
      String bind,
      int port,
      @Nullable ShellCommand command,
      Patience toConnect,
      Patience forStep,
      Consumer<String> operator)
      throws IOException {
    super(forStep);
    this.toConnect = toConnect;
    this.command = command;
    this.operator = operator;
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.SO_RCVBUF, RECEIVE_BUFFER)
            .childOption(ChannelOption.AUTO_READ, false)
            .childOption(ChannelOption.AUTO_CLOSE, false)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel socket) {
                    arrivals.add(socket);
                    changed();
                  }
                })
            .bind(bind, port)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      close();
      throw new IOException(
          "Cannot listen on "
              + bind
              + " port "
              + port
              + ": "
              + requireNonNullElse(bound.cause().getMessage(), "no such address")
              + ".");
    }
    this.port = ((InetSocketAddress) bound.channel().localAddress()).getPort();
    if (command == null) {
      operator.accept("Listening on port " + this.port + ".");
    }
  }

  @Override
  public String address() {
    return "localhost:" + port;
  }

  private static String nameOf(String who) {
    return "The client " + who;
  }

  @Override
  public Wire connect(String who, Receiver inbox) throws IOException, InterruptedException {
    if (command == null) {
      operator.accept("Connect a client for " + who + ".");
    } else if (!programs.containsKey(nameOf(who))) {
      programs.put(
          nameOf(who),
          new Launched(
              command.with(Map.of("port", List.of("" + port), "name", List.of(who))),
              this::changed));
    }
    Launched client = programs.get(nameOf(who));
    Deadline deadline = new Deadline(toConnect, System.nanoTime(), this::processorTime);
    if (!until(() -> !arrivals.isEmpty(), deadline, () -> client == null || client.isAlive())) {
      throw new IOException("No client connected to port " + port + ".");
    }
    connected = true;
    return new SocketWire(arrivals.remove(), inbox, this::changed);
  }

  public boolean hasHadClient() {
    return connected;
  }

  @Override
  public void offstage(Step step, String text)
      throws ScriptFault, IOException, InterruptedException {
    if (step.verb() == Step.Verb.HOST) {
      awaitEnd(step);
      return;
    }
    Launched client = programs.get(nameOf(step.who()));
    long since = System.nanoTime();
    if (client == null) {
      operator.accept("As " + step.who() + ", type: " + Shown.text(text));
    } else if (step.verb() == Step.Verb.TYPE) {
      client.type(text);
    } else if (!await(() -> client.findNext(text), since)) {
      throw new ScriptFault(
          step.line(),
          step.who() + " did not show that, " + waited(since) + ".\nexpected: " + Shown.text(text));
    }
  }

  /** "host sees it end" is the only step that a client's host has. */
  private void awaitEnd(Step step) throws ScriptFault, InterruptedException {
    BooleanSupplier ended = () -> programs.values().stream().noneMatch(Launched::isAlive);
    if (!until(ended, new Deadline(TO_END, System.nanoTime(), this::processorTime), () -> true)) {
      throw new ScriptFault(
          step.line(), "The client is still running after " + Shown.time(TO_END.whileBusy()) + ".");
    }
  }

  @Override
  public void close() {
    programs.values().forEach(Launched::close);
    super.close();
  }
}
