package crossword.runtime.net;

import crossword.runtime.log.Log;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPipeline;
import java.util.function.Consumer;

/** Makes Netty's initializers from lambdas. */
public final class Initializers {
  private Initializers() {}

  public static ChannelInitializer<Channel> of(Consumer<ChannelPipeline> addHandlers) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(Channel channel) {
        addHandlers.accept(channel.pipeline());
      }
    };
  }

  /** Puts the handlers that protect every server ahead of a game's own. */
  public static ChannelInitializer<Channel> guarded(
      BufferBudget budget, Consumer<ChannelPipeline> addHandlers) {
    return of(
        pipeline ->
            addHandlers.accept(
                pipeline
                    .addLast("buffers", new BufferGuard(budget, pipeline.channel()))
                    .addLast("linger", new LingeringClose())));
  }

  /** The same with a budget of its own and no log, for scripts and tests. */
  public static ChannelInitializer<Channel> guarded(Consumer<ChannelPipeline> addHandlers) {
    return guarded(BufferBudget.fittingTheHeap(Log.SILENT), addHandlers);
  }
}
