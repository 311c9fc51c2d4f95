package crossword.server.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.protocol.BadFrameException;
import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.FrameSizes;
import crossword.runtime.net.LimitException;
import crossword.runtime.net.Limits;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.Optional;

/**
 * What every state of a session does alike: PING, faults, and ignoring the frames that were already
 * buffered when the session ended.
 *
 * <pre>
 *                 JOIN                GUESS, HINT        LEAVE      PING
 * JoiningHandler  to SeatedHandler    unexpected_frame   close      PONG
 * SeatedHandler   to the room         to the open turn   give up    PONG
 * </pre>
 */
abstract class SessionHandler extends SimpleChannelInboundHandler<ClientFrame> {
  private static final int VERSION = 1;
  private static final String EXAMPLE = " A frame looks like {\"type\":\"JOIN\",\"name\":\"Ada\"}";

  final Sessions sessions;
  boolean ended;

  SessionHandler(Sessions sessions) {
    super(ClientFrame.class);
    this.sessions = sessions;
  }

  /** Handles any frame but PING. */
  abstract void accept(ChannelHandlerContext context, ClientFrame frame);

  /** Sends a frame, and closes if it is a fatal ERROR. */
  abstract void send(ChannelHandlerContext context, ServerFrame frame);

  @Override
  protected final void channelRead0(ChannelHandlerContext context, ClientFrame frame) {
    if (ended) {
      return;
    }
    if (frame instanceof ClientFrame.Ping) {
      pinged(context);
      send(context, new ServerFrame.Pong());
    } else {
      accept(context, frame);
    }
  }

  void pinged(ChannelHandlerContext context) {
    if (context.pipeline().get(IdleStateHandler.class) == null) {
      // Behind the framer, so that only whole frames count as signs of life.
      context
          .pipeline()
          .addBefore(
              "codec",
              "silence",
              new IdleStateHandler(Limits.BETWEEN_PINGS.toSeconds(), 0, 0, SECONDS));
    }
  }

  /** Returns the JOIN with its name tidied, or refuses it. */
  final Optional<ClientFrame.Join> checked(ChannelHandlerContext context, ClientFrame.Join join) {
    String name = join.name() == null || join.name().isBlank() ? null : join.name().strip();
    Optional<String> fault = Optional.ofNullable(name).flatMap(Limits::nameFault);
    if (join.version() != null && join.version() != VERSION) {
      refuse(
          context,
          ErrorCode.UNSUPPORTED_VERSION.frame("This server speaks version " + VERSION + "."));
    } else if (fault.isPresent()) {
      refuse(context, ErrorCode.BAD_NAME.frame(fault.get()));
    } else {
      return Optional.of(
          new ClientFrame.Join(
              name,
              join.players(),
              join.room(),
              join.token(),
              join.watch(),
              join.deltas(),
              join.version()));
    }
    return Optional.empty();
  }

  final void refuse(ChannelHandlerContext context, ServerFrame.Problem problem) {
    if (!ended) {
      ended = problem.closes();
      send(context, problem);
    }
  }

  @Override
  public final void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent) {
      refuse(
          context,
          ErrorCode.TIMEOUT.frame(
              "After a PING, some frame must come every "
                  + Limits.BETWEEN_PINGS.toSeconds()
                  + " seconds."));
    }
  }

  @Override
  public final void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (fault instanceof BadFrameException) {
      refuse(context, ErrorCode.BAD_FRAME.frame(fault.getMessage() + EXAMPLE));
    } else {
      LimitException.explain(fault, FrameSizes.FROM_CLIENT)
          .map(sessions::withPromise)
          .ifPresentOrElse(problem -> refuse(context, problem), context::close);
    }
  }
}
