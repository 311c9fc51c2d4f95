package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.runtime.net.Limits;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.virtual.ScriptedGame;
import crossword.runtime.virtual.VirtualNetwork;
import crossword.testkit.script.Step;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;

/**
 * The real server pipeline on {@code EmbeddedChannel}. Each client is a second channel, wired to it
 * back to back.
 */
public final class VirtualStage extends Stage {
  private record Wire(EmbeddedChannel client, EmbeddedChannel server) {}

  private final VirtualNetwork network = new VirtualNetwork();
  private final List<Wire> wires = new ArrayList<>();
  private final ScriptedGame game;
  private final ScriptedGame.Server server;
  private final OpenConnections connections;

  public VirtualStage(ScriptedGame game, Path folder, Map<String, String> options)
      throws IOException {
    Set<String> known = new TreeSet<>(game.options());
    known.addAll(List.of("max-rate", "max-connections"));
    for (String option : options.keySet()) {
      if (!known.contains(option)) {
        throw new IllegalArgumentException(
            "There is no option " + option + ". The options are " + String.join(", ", known) + ".");
      }
    }
    this.game = game;
    server = game.start(network, folder, options);
    connections =
        new OpenConnections(
            ScriptedGame.number(options, "max-connections", Limits.CONNECTIONS),
            server.initializer());
  }

  @Override
  Peer connect(String who, Framing framing) {
    List<Peer> peer = new ArrayList<>();
    EmbeddedChannel client =
        network.open(
            new ChannelInitializer<Channel>() {
              @Override
              protected void initChannel(Channel channel) {
                peer.add(new Peer(channel, () -> {}));
                game.addToClient(channel.pipeline(), framing, "localhost");
                peer.get(0).attach();
              }
            });
    wires.add(new Wire(client, network.open(connections)));
    return peer.get(0);
  }

  @Override
  boolean await(BooleanSupplier condition, long since) {
    settle();
    return condition.getAsBoolean();
  }

  @Override
  void settle() {
    for (boolean moved = true; moved; ) {
      network.settle();
      moved = false;
      for (Wire wire : wires) {
        moved |= carry(wire.client(), wire.server());
        moved |= carry(wire.server(), wire.client());
      }
    }
  }

  private static boolean carry(EmbeddedChannel from, EmbeddedChannel to) {
    byte[] bytes = VirtualNetwork.drain(from);
    if (bytes.length > 0 && to.isOpen()) {
      to.writeInbound(Unpooled.wrappedBuffer(bytes));
      return true;
    }
    if (!from.isOpen() && to.isOpen()) {
      to.pipeline().firstContext().close();
      return true;
    }
    return false;
  }

  @Override
  void pass(Duration time) {
    settle();
    network.advance(time);
  }

  @Override
  Optional<String> offstage(Step.Verb verb, String who, String text) {
    settle();
    if (text.equals("stops the server")) {
      connections.shutDown(false);
    } else {
      server.host().accept(text);
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    network.close();
  }
}
