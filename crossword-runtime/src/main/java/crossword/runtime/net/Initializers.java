package crossword.runtime.net;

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
  public static ChannelInitializer<Channel> guarded(Consumer<ChannelPipeline> addHandlers) {
    return of(
        pipeline ->
            addHandlers.accept(
                pipeline
                    .addLast("slow-reader", new SlowReaderGuard())
                    .addLast("linger", new LingeringClose())));
  }
}
