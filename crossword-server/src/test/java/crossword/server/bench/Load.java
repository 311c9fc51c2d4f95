package crossword.server.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.protocol.Framing;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.runtime.net.Transport;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Rooms of three players on real sockets. Each has one guess in flight, and one guess in four is
 * right.
 */
final class Load implements AutoCloseable {
  final LongAdder errors = new LongAdder();
  final AtomicInteger playing = new AtomicInteger();
  final Queue<Long> latencies = new ConcurrentLinkedQueue<>();
  final LongAdder guesses = new LongAdder();

  private final EventLoopGroup loops = Transport.loops(1);
  private final Queue<Trio> waiting = new ArrayDeque<>();
  private final List<Entry> entries;
  private final Framing framing;
  private final int port;
  private final int rooms;
  private final CompletableFuture<Void> allSeated = new CompletableFuture<>();
  private final long pace;
  private final boolean colyseus;
  private final List<Trio> held = new ArrayList<>();
  private boolean paused;
  private boolean seating;
  private volatile boolean closed;

  /** {@code pace} is the milliseconds between a room's guesses, or 0 for as fast as it goes. */
  Load(Puzzle puzzle, Framing framing, int port, int rooms, long pace, boolean colyseus) {
    this.colyseus = colyseus;
    this.entries = puzzle.entries();
    this.framing = framing;
    this.port = port;
    this.rooms = rooms;
    this.pace = pace;
    loops.execute(() -> IntStream.range(0, rooms).forEach(i -> seat(new Trio())));
  }

  void awaitSeated() {
    allSeated.completeOnTimeout(null, 60_000, MILLISECONDS).join();
  }

  /** Holds back each room's next guess. The rooms stay connected. */
  void pause() {
    loops.submit(() -> paused = true).syncUninterruptibly();
  }

  void resume() {
    loops.execute(
        () -> {
          paused = false;
          held.forEach(Trio::guess);
          held.clear();
        });
  }

  /** One trio joins at a time, so that its three share a room. */
  private void seat(Trio trio) {
    if (trio != null) {
      waiting.add(trio);
    }
    if (!seating && !waiting.isEmpty() && !closed) {
      seating = true;
      waiting.remove().connect();
    }
  }

  private final class Trio {
    final List<Channel> channels = new ArrayList<>();
    int turn;
    int solved;
    long sentAt;

    void connect() {
      if (colyseus) {
        Colyseus.reserve(port).thenAcceptAsync(this::connect, loops);
      } else {
        connect(pipeline -> framing.addToClient(pipeline, "127.0.0.1:" + port));
      }
    }

    void connect(Consumer<ChannelPipeline> framer) {
      int index = channels.size();
      ChannelFuture dialled =
          Transport.dialer(loops)
              .handler(
                  new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                      framer.accept(channel.pipeline());
                      channel
                          .pipeline()
                          .addLast(
                              new SimpleChannelInboundHandler<ByteBuf>() {
                                @Override
                                protected void channelRead0(
                                    ChannelHandlerContext context, ByteBuf frame) {
                                  heard(index, frame);
                                }

                                @Override
                                public void exceptionCaught(
                                    ChannelHandlerContext context, Throwable fault) {
                                  errors.increment();
                                }
                              });
                    }
                  })
              .connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      channels.add(dialled.channel());
      if (!colyseus) {
        dialled.addListener(
            done ->
                send(
                    index,
                    "{\"type\":\"JOIN\",\"players\":3,\"deltas\":"
                        + (framing == Framing.WEBSOCKET)
                        + "}"));
      }
    }

    void heard(int index, ByteBuf frame) {
      String type = frame.toString(9, 3, US_ASCII);
      if (type.equals("ERR")) {
        errors.increment();
      } else if (type.equals("LOB") && index == channels.size() - 1 && index < 2) {
        connect();
      } else if (index == 2 && type.equals("PRO")) {
        prompted();
      } else if (index == 2 && type.equals("SCO")) {
        playing.decrementAndGet();
        // Closed at once, a socket could leave its number and its next event to a new one.
        loops.execute(() -> channels.forEach(Channel::close));
        seat(new Trio());
      }
    }

    void prompted() {
      if (turn++ == 0) {
        if (playing.incrementAndGet() == rooms) {
          allSeated.complete(null);
        }
        seating = false;
        seat(null);
      } else if (pace > 0) {
        latencies.add(System.nanoTime() - sentAt);
      }
      if (pace == 0) {
        guess();
      } else if (turn > 1) {
        loops.schedule(this::guess, pace, MILLISECONDS);
      } else {
        allSeated.thenRun(
            () ->
                loops.schedule(
                    this::guess, ThreadLocalRandom.current().nextLong(pace), MILLISECONDS));
      }
    }

    void guess() {
      if (paused) {
        held.add(this);
        return;
      }
      Entry entry = entries.get(solved);
      int seat = (turn - 1 - solved) % 3;
      boolean right = turn % 4 == 0;
      solved += right ? 1 : 0;
      guesses.increment();
      sentAt = System.nanoTime();
      send(
          seat,
          "{\"type\":\"GUESS\",\"direction\":\""
              + entry.label().direction()
              + "\",\"number\":"
              + entry.label().number()
              + ",\"answer\":\""
              + (right ? entry.answer().text() : "wrong")
              + "\",\"turn\":"
              + turn
              + "}");
    }

    void send(int index, String json) {
      channels.get(index).writeAndFlush(Unpooled.copiedBuffer(json, UTF_8));
    }
  }

  @Override
  public void close() {
    closed = true;
    // A room left half full would put the next load's trios out of step.
    for (int i = 0; i < 200 && loops.submit(() -> seating).syncUninterruptibly().getNow(); i++) {
      LockSupport.parkNanos(MILLISECONDS.toNanos(10));
    }
    Transport.stop(loops);
  }
}
