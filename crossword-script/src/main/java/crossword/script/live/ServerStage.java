package crossword.script.live;

import crossword.script.language.ScriptFault;
import crossword.script.language.Shown;
import crossword.script.language.Step;
import crossword.script.stage.Inbox;
import crossword.script.stage.Wire;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A live server: one that is running already, or one that is launched for this run. */
public final class ServerStage extends SocketStage {
  private static final Duration TO_START = Duration.ofSeconds(30);
  private static final String SERVER = "The server";

  /** Ports that launched servers have been given, and may not have taken yet. */
  private static final Set<Integer> PROMISED = ConcurrentHashMap.newKeySet();

  private final String host;
  private final int port;
  private boolean answered;

  public ServerStage(String host, int port, Duration timeout) {
    super(timeout);
    this.host = host;
    this.port = port;
  }

  /** Refuses a command that could not be told where to listen. */
  public static ShellCommand checked(ShellCommand command) {
    if (!command.takes("port")) {
      throw new IllegalArgumentException(
          "The command to launch needs {port}, as in \"./server {port}\".");
    }
    return command;
  }

  /** Starts a server, with a free port for {@code {port}} and the other values in their places. */
  public static ServerStage launch(
      ShellCommand command, Map<String, List<String>> values, Duration timeout) throws IOException {
    ServerStage stage = new ServerStage("127.0.0.1", freePort(), timeout);
    try {
      stage.programs.put(
          SERVER,
          new Launched(
              command.with(Map.of("port", List.of("" + stage.port))).with(values), () -> {}));
    } catch (IOException fault) {
      stage.close();
      throw fault;
    }
    return stage;
  }

  private static int freePort() throws IOException {
    while (true) {
      try (ServerSocket free = new ServerSocket(0, 1, NetUtil.LOCALHOST4)) {
        if (PROMISED.add(free.getLocalPort())) {
          return free.getLocalPort();
        }
      }
    }
  }

  @Override
  public String address() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  @Override
  public Wire connect(String who, Inbox inbox) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + TO_START.toNanos();
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new IOException("Cannot connect to " + address() + ": there is no such host.");
    }
    Bootstrap dialer =
        new Bootstrap()
            .group(loops)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 5_000)
            .option(ChannelOption.SO_RCVBUF, RECEIVE_BUFFER)
            .option(ChannelOption.AUTO_READ, false)
            // A write that fails must not close the socket before the server's last words are read.
            .option(ChannelOption.AUTO_CLOSE, false)
            .handler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {}
                });
    // No probe connection is made first: a simple server would take it for a client.
    while (true) {
      ChannelFuture dialled = dialer.connect(address).await();
      if (dialled.isSuccess()) {
        answered = true;
        return new SocketWire((SocketChannel) dialled.channel(), inbox, this::changed);
      }
      Optional<String> hopeless = reasonToGiveUp(deadline);
      if (hopeless.isPresent()) {
        throw new IOException("Cannot connect to " + address() + ": " + hopeless.get() + ".");
      }
      pass(Duration.ofMillis(25));
    }
  }

  private Optional<String> reasonToGiveUp(long deadline) {
    Launched server = programs.get(SERVER);
    if (server == null) {
      return Optional.of("no server takes connections there");
    } else if (answered) {
      return Optional.of("the server has stopped taking connections");
    } else if (!server.isAlive()) {
      return Optional.of("the server ended before it listened");
    } else if (deadline - System.nanoTime() < 0) {
      return Optional.of("the server did not listen there within " + Shown.time(TO_START));
    }
    return Optional.empty();
  }

  @Override
  public void offstage(Step step, String text) throws ScriptFault {
    throw new ScriptFault(step.line(), "A live server has no host here.");
  }

  @Override
  public void close() {
    super.close();
    if (!programs.isEmpty()) {
      PROMISED.remove(port);
    }
  }
}
