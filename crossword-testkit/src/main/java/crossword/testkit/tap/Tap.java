package crossword.testkit.tap;

import crossword.runtime.log.Log;
import crossword.runtime.net.BufferGuard;
import crossword.runtime.net.Transport;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelPipeline;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A proxy that prints each read as bytes and each frame as it completes. */
public final class Tap implements Consumer<ChannelPipeline> {
  /**
   * How the tap disturbs the stream.
   *
   * @param split the most bytes that it passes on at a time
   * @param delay how long it waits before each piece, so that whatever comes meanwhile is joined to
   *     it
   */
  public record Weather(int split, Duration delay) {}

  private final InetSocketAddress server;
  private final Weather weather;
  private final Log log;
  private final AtomicInteger connections = new AtomicInteger();

  public Tap(InetSocketAddress server, Weather weather, Log log) {
    this.server = server;
    this.weather = weather;
    this.log = log;
  }

  @Override
  public void accept(ChannelPipeline pipeline) {
    Log numbered = log.prefixed(connections.incrementAndGet() + " ");
    Channel client = pipeline.channel();
    Transcript transcript = new Transcript(numbered);
    client.config().setAutoRead(false);
    numbered.out("opened");
    ChannelFuture dialled =
        Transport.dialer(client.eventLoop())
            .handler(new Relay(client, weather, transcript::fromServer))
            .connect(server);
    // The tap has no framer, so each read counts as a whole message.
    pipeline.addLast("counter", BufferGuard.messageCounterFor(pipeline));
    pipeline.addLast("relay", new Relay(dialled.channel(), weather, transcript::fromClient));
    dialled.addListener(
        done -> {
          if (done.isSuccess()) {
            client.config().setAutoRead(true);
          } else {
            numbered.err("cannot reach the server: " + done.cause().getMessage());
            client.pipeline().firstContext().close();
          }
        });
    client
        .closeFuture()
        .addListener(
            first -> dialled.channel().closeFuture().addListener(second -> transcript.close()));
  }
}
