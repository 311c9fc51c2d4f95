package crossword.arcade.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.wire.LineFramer;
import crossword.runtime.net.BufferGuard;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.LimitException;
import crossword.runtime.net.Limits;
import crossword.runtime.net.RateLimit;
import crossword.runtime.net.Watchdog;
import crossword.runtime.net.WriteBatcher;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import io.netty.util.concurrent.EventExecutor;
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
  private final Caller caller;
  private boolean ended;

  private LineHandler(LineGame game, Executor loop, Caller caller) {
    this.caller = caller;
    this.game = game;
    this.loop = loop;
  }

  /**
   * Returns the pipeline of a game whose lines end with {@code lineEnd}. Both kinds are always
   * read.
   */
  public static Consumer<ChannelPipeline> pipeline(
      LineGame game, EventExecutor loop, String lineEnd, int maxRate) {
    return pipeline ->
        pipeline
            .addLast("deadline", new Deadline(Limits.TO_JOIN, "name"))
            .addLast("batcher", new WriteBatcher())
            .addLast("framer", new LineFramer(MAX_LINE_BYTES, lineEnd))
            .addLast("counter", BufferGuard.messageCounterFor(pipeline))
            .addLast("rate", new RateLimit(maxRate))
            .addLast("decoder", new StringDecoder(UTF_8))
            .addLast("encoder", new StringEncoder(UTF_8))
            .addLast("http", new HttpRefusal())
            .addLast(
                "game", new LineHandler(game, loop, new Caller(pipeline.channel(), loop, lineEnd)));
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    inGame(() -> game.connected(caller));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    if (!ended) {
      inGame(() -> game.said(caller, line));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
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
    end(() -> game.left(caller));
  }

  private void end(Runnable last) {
    if (!ended) {
      ended = true;
      inGame(last);
    }
  }

  /** All players share the game, so after a fault in it the server must stop. */
  private void inGame(Runnable task) {
    try {
      loop.execute(
          () -> {
            try {
              task.run();
            } catch (RuntimeException | Error fault) {
              Watchdog.reportOnThisThread(fault);
            }
          });
    } catch (RejectedExecutionException stopped) {
      // The server has stopped.
    }
  }
}
