package crossword.arcade.match3.server;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.arcade.match3.Messages;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Address;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.LimitException;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.CorruptedFrameException;
import io.netty.handler.codec.TooLongFrameException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One team's game. Each state accepts one message, and any other disqualifies, so a flood ends at
 * its second message.
 *
 * <pre>
 * HANDSHAKE --hello--> WAITING --(delay) requestmove--> ASKED --mymove--> WAITING ... bye
 * </pre>
 */
final class RefereeHandler extends SimpleChannelInboundHandler<ByteBuf> {
  private enum State {
    HANDSHAKE,
    WAITING,
    ASKED,
    OVER
  }

  private final Contest contest;
  private State state = State.HANDSHAKE;
  private Position position;
  private @Nullable String team;
  private long evaluated;
  private @Nullable Future<?> timer;

  RefereeHandler(Contest contest) {
    this.contest = contest;
    position = contest.opening;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
    try {
      JsonNode message = Messages.parse(ByteBufUtil.getBytes(bytes));
      String action = Messages.text(message, "action");
      String name = Messages.text(message, "teamname");
      if (state == State.HANDSHAKE && action.equals("hello")) {
        hello(context, name);
      } else if (state == State.ASKED && action.equals("mymove")) {
        move(context, message);
      } else {
        bye(
            context,
            Standing.DISQUALIFIED,
            "Unexpected message: " + action.substring(0, Math.min(40, action.length())));
      }
    } catch (IllegalArgumentException malformed) {
      bye(context, Standing.DISQUALIFIED, "Malformed message: " + malformed.getMessage());
    }
  }

  private void hello(ChannelHandlerContext context, String name) {
    if (name.length() > 200) {
      throw new IllegalArgumentException("teamname may have 200 characters at most");
    }
    Deadline.met(context.channel());
    team = name;
    state = State.WAITING;
    contest.log.out(name + " has connected from " + Address.peerOf(context.channel()) + ".");
    report(Standing.HANDSHAKE, "");
    context.writeAndFlush(Unpooled.wrappedBuffer(contest.helloAck));
    judge(context, () -> Verdict.on(contest.opening));
  }

  private void move(ChannelHandlerContext context, JsonNode message) {
    Swap swap = Messages.swap(message.path("move"));
    state = State.WAITING;
    cancelTimer();
    evaluated += Math.max(0, Math.min(Integer.MAX_VALUE, message.path("movesevaluated").asLong()));
    Position before = position;
    judge(
        context,
        () ->
            before
                .play(swap)
                .map(
                    after ->
                        Messages.agrees(message.path("gameinstance"), after)
                            ? Verdict.on(after)
                            : new Verdict(before, Standing.DISQUALIFIED, "Verification failure"))
                .orElse(
                    new Verdict(
                        before,
                        Standing.DISQUALIFIED,
                        "Move ("
                            + swap.row()
                            + ", "
                            + swap.column()
                            + ", "
                            + swap.direction()
                            + ") isn't legal")));
  }

  private record Verdict(Position position, String status, String reason) {
    static Verdict on(Position position) {
      if (position.won()) {
        return new Verdict(position, Standing.COMPLETED, "game completed");
      }
      return position.legalMoves().findAny().isEmpty()
          ? new Verdict(position, Standing.TERMINATED, "No legal move is left")
          : new Verdict(position, Standing.PLAYING, "");
    }
  }

  private void judge(ChannelHandlerContext context, Supplier<Verdict> work) {
    Position before = position;
    context.channel().config().setAutoRead(false);
    CompletableFuture.supplyAsync(work, contest.judge)
        .exceptionally(
            fault ->
                new Verdict(
                    before, Standing.TERMINATED, "The server had a fault: " + fault.getCause()))
        .thenAcceptAsync(
            verdict -> {
              context.channel().config().setAutoRead(true);
              if (state != State.OVER) {
                position = verdict.position();
                proceed(context, verdict);
              }
            },
            context.executor());
  }

  private void proceed(ChannelHandlerContext context, Verdict verdict) {
    int made = position.moves() - contest.opening.moves();
    if (!verdict.status().equals(Standing.PLAYING)) {
      bye(context, verdict.status(), verdict.reason());
    } else if (made >= contest.terms.maxMoves()) {
      bye(context, Standing.TERMINATED, "The limit of " + made + " moves is reached");
    } else {
      report(made == 0 ? Standing.HANDSHAKE : Standing.PLAYING, "");
      timer =
          context
              .executor()
              .schedule(() -> request(context), contest.terms.delay().toNanos(), NANOSECONDS);
    }
  }

  private void request(ChannelHandlerContext context) {
    state = State.ASKED;
    report(Standing.PLAYING, "");
    context.writeAndFlush(Messages.encode(Messages.message("requestmove")));
    long allowed = contest.terms.deadline().toMillis();
    timer =
        context
            .executor()
            .schedule(
                () -> bye(context, Standing.DISQUALIFIED, "No move came within " + allowed + " ms"),
                allowed,
                MILLISECONDS);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (fault instanceof CorruptedFrameException) {
      bye(context, Standing.DISQUALIFIED, "Malformed message: it does not start with a brace");
    } else {
      String reason =
          LimitException.explain(fault, Messages.MAX_BYTES)
              .map(ServerFrame.Problem::message)
              .orElse("The connection broke");
      bye(
          context,
          fault instanceof TooLongFrameException ? Standing.DISQUALIFIED : Standing.TERMINATED,
          reason);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    bye(context, Standing.TERMINATED, "The player closed the connection");
  }

  private void bye(ChannelHandlerContext context, String status, String reason) {
    if (state == State.OVER) {
      return;
    }
    state = State.OVER;
    cancelTimer();
    contest.log.out(
        requireNonNullElse(team, Address.peerOf(context.channel()))
            + ": "
            + status
            + " after "
            + position.moves()
            + " moves ("
            + reason
            + ").");
    // A team that hears that it has finished can rely on the result being stored.
    report(status, reason)
        .whenCompleteAsync(
            (stored, fault) -> {
              context.writeAndFlush(
                  Messages.encode(
                      Messages.message("bye").put("reason", Messages.withoutBraces(reason))));
              context.close();
            },
            context.executor());
  }

  private CompletableFuture<?> report(String status, String reason) {
    return team == null
        ? CompletableFuture.completedFuture(status)
        : contest.scoreboard.report(
            new Standing(
                team,
                position.definition().id(),
                status,
                position.moves(),
                position.score(),
                evaluated,
                reason),
            state == State.OVER);
  }

  private void cancelTimer() {
    if (timer != null) {
      timer.cancel(false);
    }
  }
}
