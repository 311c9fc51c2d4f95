package crossword.script.live;

import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import crossword.script.stage.Receiver;
import crossword.script.stage.Wire;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A live server: one that is running already, or one that is launched for this run. */
public final class ServerStage extends SocketStage {
  private static final Patience TO_LISTEN = Patience.fixed(Duration.ofSeconds(30));

  private final String host;
  private final int port;
  private final @Nullable LaunchedServer launched;
  private final boolean endsServer;
  private final @Nullable Inspection inspection;

  public ServerStage(String host, int port, Duration timeout) {
    super(Patience.fixed(timeout));
    this.host = host;
    this.port = port;
    launched = null;
    inspection = null;
    endsServer = false;
  }

  private ServerStage(LaunchedServer launched, boolean endsServer, Patience forStep) {
    super(forStep);
    host = "127.0.0.1";
    port = launched.port();
    this.launched = launched;
    this.endsServer = endsServer;
    inspection = new Inspection(launched.program(), this);
    programs.put("The server", launched.program());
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
    return new ServerStage(
        new LaunchedServer(command, values, TO_LISTEN),
        /* endsServer= */ true,
        Patience.fixed(timeout));
  }

  /** Returns null for a server that was running already. */
  public @Nullable LaunchedServer launched() {
    return launched;
  }

  /** Uses a server that goes on after this run. */
  public static ServerStage sharing(LaunchedServer server, Patience forStep) {
    return new ServerStage(server, /* endsServer= */ false, forStep);
  }

  @Override
  public String address() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  @Override
  public Wire connect(String who, Receiver inbox) throws IOException, InterruptedException {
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
        if (launched != null) {
          launched.tookConnection();
        }
        return new SocketWire((SocketChannel) dialled.channel(), inbox, this::changed);
      }
      Optional<String> hopeless =
          launched == null
              ? Optional.of("no server takes connections there")
              : launched.reasonToGiveUp();
      if (hopeless.isPresent()) {
        throw new IOException("Cannot connect to " + address() + ": " + hopeless.get() + ".");
      }
      pass(Duration.ofMillis(25));
    }
  }

  @Override
  public void offstage(Step step, String text) throws ScriptFault, InterruptedException {
    Optional<String> fault =
        inspection == null
            ? Optional.of("A live server has no host here.")
            : inspection.perform(text);
    if (fault.isPresent()) {
      throw new ScriptFault(step.line(), fault.get());
    }
  }

  @Override
  public void close() {
    if (launched != null && endsServer) {
      launched.close();
    }
    super.close();
  }
}
