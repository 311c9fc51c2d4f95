package crossword.arcade.match3.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.arcade.match3.Messages;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import crossword.protocol.wire.BareJsonFramer;
import crossword.runtime.log.Log;
import crossword.runtime.net.Address;
import crossword.runtime.net.Transport;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Plays one game. The event loop only hands messages over; this thread answers them, and the
 * planner thinks.
 */
public final class Bot {
  /**
   * Of the second or so that a server allows, the rest is for settling the move and for the
   * network.
   */
  private static final long THINK_NANOS = MILLISECONDS.toNanos(750);

  /** Servers wait up to a minute between requests. */
  private static final int SILENT_SECONDS = 90;

  private final String team;
  private final int threads;
  private final Log log;
  private final BlockingQueue<Optional<byte[]>> inbox = new LinkedBlockingQueue<>(64);

  public Bot(String team, int threads, Log log) {
    this.team = Messages.withoutBraces(team);
    this.threads = threads;
    this.log = log;
  }

  /** Returns whether the game was won. */
  public boolean play(Address server) throws IOException, InterruptedException {
    // Before connecting, so that the JSON library starts up outside any deadline.
    JsonNode hello =
        Messages.parse(Messages.message("hello").put("teamname", team).toString().getBytes(UTF_8));
    EventLoopGroup loops = Transport.loops(1);
    try {
      Channel channel =
          Transport.dial(
              loops,
              server,
              pipeline -> pipeline.addLast(new BareJsonFramer(Messages.MAX_BYTES), new Inbox()));
      channel.writeAndFlush(Messages.encode(hello));
      JsonNode first = next();
      return is(first, "helloack")
          ? play(channel, first.path("gameinstance"))
          : farewell(first, false);
    } catch (IllegalArgumentException malformed) {
      throw new IOException(
          "The server sent a malformed message: " + malformed.getMessage() + ".", malformed);
    } finally {
      Transport.stop(loops);
    }
  }

  private boolean play(Channel channel, JsonNode instance)
      throws IOException, InterruptedException {
    Position start =
        instance.has("gamestate")
            ? Messages.state(Messages.definition(instance), instance.get("gamestate"))
            : Messages.game(instance);
    log.out(
        "Game "
            + start.definition().id()
            + ": "
            + start.definition().rows()
            + " by "
            + start.definition().columns()
            + ", "
            + start.remaining()
            + " to clear.");
    long answered = System.nanoTime();
    // A rehearsal: it warms the code up, and shows how long an answer takes on this board.
    start
        .legalMoves()
        .findFirst()
        .ifPresent(swap -> myMove(instance, swap, start.play(swap).orElseThrow(), 0).release());
    long think =
        Math.max(
            0,
            THINK_NANOS
                - 2 * Math.max(0, System.nanoTime() - answered - MILLISECONDS.toNanos(100)));
    try (Planner planner = new Planner(start, threads, answered + SECONDS.toNanos(1) + think)) {
      long reported = 0;
      JsonNode message = next();
      for (; is(message, "requestmove"); message = next()) {
        long asked = System.nanoTime();
        planner.ponder(asked + think);
        Swap swap =
            planner
                .move(System.nanoTime() + (asked - answered) + think)
                .orElseThrow(() -> new IOException("No legal move is left."));
        Position now = planner.position();
        long evaluated = planner.evaluated() - reported;
        channel.writeAndFlush(myMove(instance, swap, now, evaluated));
        answered = System.nanoTime();
        reported += evaluated;
        OptionalInt toWin = planner.movesToWin();
        log.out(
            "Move "
                + now.moves()
                + ": ("
                + swap.row()
                + ", "
                + swap.column()
                + ", "
                + swap.direction()
                + "), score "
                + now.score()
                + ", "
                + now.remaining()
                + " to clear, "
                + (toWin.isPresent()
                    ? "a win in " + (now.moves() + toWin.getAsInt())
                    : "no win found yet")
                + ", "
                + evaluated
                + " moves evaluated.");
      }
      return farewell(message, planner.position().won());
    }
  }

  private ByteBuf myMove(JsonNode instance, Swap swap, Position after, long evaluated) {
    return Messages.encode(
        Messages.message("mymove")
            .put("teamname", team)
            .putPOJO("move", swap)
            .put("movesevaluated", Math.min(Integer.MAX_VALUE, evaluated))
            .set("gameinstance", Messages.instance(instance.path("gamedef"), after)));
  }

  private boolean farewell(JsonNode message, boolean won) throws IOException {
    if (!is(message, "bye")) {
      throw new IOException(
          "The server sent an unexpected message: " + message.path("action").asText() + ".");
    }
    log.out("Bye: " + message.path("reason").asText("no reason given"));
    return won;
  }

  private static boolean is(JsonNode message, String action) {
    return message.path("action").asText().equals(action);
  }

  private JsonNode next() throws IOException, InterruptedException {
    Optional<byte[]> message = inbox.poll(SILENT_SECONDS, SECONDS);
    if (message == null) {
      throw new IOException("The server has been silent for " + SILENT_SECONDS + " seconds.");
    }
    return message
        .map(Messages::parse)
        .orElseGet(
            () ->
                Messages.message("bye")
                    .put("reason", "the server closed the connection without one"));
  }

  private final class Inbox extends SimpleChannelInboundHandler<ByteBuf> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
      if (!inbox.offer(Optional.of(ByteBufUtil.getBytes(message)))) {
        context.close();
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      log.err("Cannot read the server: " + fault.getMessage());
      context.close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      inbox.offer(Optional.empty());
    }
  }
}
