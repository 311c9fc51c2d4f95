package crossword.arcade.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.wire.LineFramer;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.LimitException;
import crossword.runtime.net.Limits;
import crossword.runtime.net.RateLimit;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/**
 * Carries a connection's lines over to the game's event loop, and words a limit as one last line.
 */
public final class LineHandler extends SimpleChannelInboundHandler<String> {
  public static final int MAX_LINE_BYTES = 1024;

  private final LineGame game;
  private final Executor loop;
  private boolean ended;

  private LineHandler(LineGame game, Executor loop) {
    this.game = game;
    this.loop = loop;
  }

  /**
   * Returns the pipeline of a game whose lines end with {@code lineEnd}. Both kinds are always
   * read.
   */
  public static Consumer<ChannelPipeline> pipeline(
      LineGame game, Executor loop, String lineEnd, int maxRate) {
    return pipeline ->
        pipeline
            .addLast("deadline", new Deadline(Limits.TO_JOIN, "name"))
            .addLast("framer", new LineFramer(MAX_LINE_BYTES, lineEnd))
            .addLast("rate", new RateLimit(maxRate))
            .addLast("decoder", new StringDecoder(UTF_8))
            .addLast("encoder", new StringEncoder(UTF_8))
            .addLast("game", new LineHandler(game, loop));
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    loop.execute(() -> game.connected(new Caller(context.channel())));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    if (!ended) {
      loop.execute(() -> game.said(new Caller(context.channel()), line));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    Caller caller = new Caller(context.channel());
    end(
        () -> {
          LimitException.explain(fault, MAX_LINE_BYTES)
              .ifPresent(problem -> caller.say(problem.message()));
          caller.hangUp();
          game.left(caller);
        });
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    end(() -> game.left(new Caller(context.channel())));
  }

  private void end(Runnable last) {
    if (!ended) {
      ended = true;
      try {
        loop.execute(last);
      } catch (RejectedExecutionException stopped) {
        // The server has stopped.
      }
    }
  }
}
