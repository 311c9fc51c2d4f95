package crossword.runtime.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.VirtualNetwork;
import crossword.protocol.wire.LineFramer;
import crossword.runtime.log.Log;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.embedded.EmbeddedChannel;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BufferBudgetTest {
  private final List<String> logged = new ArrayList<>();
  private final BufferBudget budget = new BufferBudget(100_000, Log.to(logged::add, logged::add));
  @AutoClose private final VirtualNetwork network = new VirtualNetwork();

  private EmbeddedChannel connect() {
    return network.open(
        Initializers.guarded(
            budget,
            pipeline ->
                pipeline.addLast(
                    new LineFramer(50_000, "\n"), BufferGuard.messageCounterFor(pipeline))));
  }

  private EmbeddedChannel send(EmbeddedChannel channel, String text) {
    channel.writeInbound(Unpooled.wrappedBuffer(text.getBytes(UTF_8)));
    network.settle();
    return channel;
  }

  @Test
  void thoseWhoHoldMostOfAFrameGoFirstAndWholeFramesCostNothing() {
    EmbeddedChannel player = connect();
    EmbeddedChannel small = send(connect(), "x".repeat(1_000));
    List<EmbeddedChannel> large = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      // A whole line first, which must not hide the rest.
      large.add(send(connect(), "whole\n" + "x".repeat(16_000)));
      send(send(player, "y".repeat(500)), "y".repeat(30_000) + "\n");
    }

    assertThat(List.of(player, small)).allMatch(Channel::isOpen);
    assertThat(large).filteredOn(Channel::isOpen).hasSizeBetween(1, 6);
    assertThat(logged).isNotEmpty().allMatch(line -> line.startsWith("Dropped"));
  }

  @Test
  void aConnectionThatClosesGivesItsShareBack() {
    for (int i = 0; i < 50; i++) {
      send(connect(), "x".repeat(40_000)).close();
    }

    assertThat(logged).isEmpty();
  }

  @Test
  void clientsThatDoNotReadAreDroppedTogetherLongBeforeTheirOwnLimit() throws Exception {
    EventLoopGroup loops = Transport.loops(2);
    BlockingQueue<Channel> accepted = new LinkedBlockingQueue<>();
    Queue<String> lines = new ConcurrentLinkedQueue<>();
    BufferBudget shared = new BufferBudget(2_000_000, Log.to(lines::add, lines::add));
    List<Socket> deaf = new ArrayList<>();
    try (Listener listener = Listener.bind(loops, "127.0.0.1", 0, Log.SILENT)) {
      listener.accept(
          new OpenConnections(
              99, Initializers.guarded(shared, pipeline -> accepted.add(pipeline.channel()))));
      List<Channel> channels = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        deaf.add(new Socket(InetAddress.getLoopbackAddress(), listener.port()));
        channels.add(accepted.poll(10, SECONDS));
      }

      for (Channel channel : channels) {
        channel
            .eventLoop()
            .submit(() -> channel.writeAndFlush(Unpooled.wrappedBuffer(new byte[3_500_000])))
            .sync();
      }

      assertThat(channels)
          .allMatch(channel -> channel.closeFuture().awaitUninterruptibly(10, SECONDS));
      assertThat(lines).isNotEmpty().allMatch(line -> line.contains("the worst from 127.0.0.1"));
    } finally {
      for (Socket socket : deaf) {
        socket.close();
      }
    }
  }
}
