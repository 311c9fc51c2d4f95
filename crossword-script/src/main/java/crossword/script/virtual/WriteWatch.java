package crossword.script.virtual;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandler;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;

/**
 * Finds the writes of one connection that fail. Netty tells only the write's promise, where few
 * look, and an encoder that throws stops the write before the socket sees it. So a watcher is put
 * behind each outbound handler:
 *
 * <pre>
 * socket - encoder - (watcher) - handler
 * </pre>
 *
 * None goes last, so that {@code pipeline.last()} stays the application's.
 */
final class WriteWatch {
  private final List<Throwable> failures = new ArrayList<>();

  /** Call it between events, since handlers come and go. */
  void placeWatchers(ChannelPipeline pipeline) {
    ChannelHandler before = null;
    for (Map.Entry<String, ChannelHandler> entry : pipeline) {
      boolean wanted = before instanceof ChannelOutboundHandler && !(before instanceof Watcher);
      if (entry.getValue() instanceof Watcher watcher
          && (!wanted || watcher.equals(pipeline.last()))) {
        pipeline.remove(watcher);
        continue;
      } else if (wanted && !(entry.getValue() instanceof Watcher)) {
        addWatcher(pipeline, pipeline.context(before));
      }
      before = entry.getValue();
    }
  }

  /** It shares the encoder's executor, so that it adds no hop between executors. */
  @SuppressWarnings("deprecation")
  private void addWatcher(ChannelPipeline pipeline, ChannelHandlerContext encoder) {
    pipeline.addAfter(encoder.executor(), encoder.name(), null, new Watcher());
  }

  /** A void promise needs no watching: its failure goes to {@code exceptionCaught}. */
  ChannelFuture watch(ChannelFuture write) {
    if (!write.isVoid()) {
      write.addListener(
          done -> {
            if (!done.isSuccess() && !done.isCancelled() && !isEndOfConnection(write)) {
              failed(done.cause());
            }
          });
    }
    return write;
  }

  private static boolean isEndOfConnection(ChannelFuture write) {
    return !write.channel().isActive()
        || write.cause() instanceof ClosedChannelException
        || write.cause() instanceof SSLException;
  }

  void failed(Throwable cause) {
    failures.add(cause);
  }

  /** Returns the first failure that the pipeline has not been told of. */
  Optional<Throwable> failure() {
    return failures.isEmpty() ? Optional.empty() : Optional.of(failures.get(0));
  }

  private final class Watcher extends ChannelDuplexHandler {
    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
      watch(promise);
      context.write(message, promise);
    }

    /** From here on the failure is like any exception: a handler takes it, or the script fails. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      failures.removeIf(cause::equals);
      context.fireExceptionCaught(cause);
    }
  }
}
