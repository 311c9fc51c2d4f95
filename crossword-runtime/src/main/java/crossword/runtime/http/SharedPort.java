package crossword.runtime.http;

import crossword.protocol.wire.FrameSizes;
import crossword.protocol.wire.FramingSwitch;
import crossword.protocol.wire.LengthFramer;
import crossword.protocol.wire.LineFramer;
import crossword.protocol.wire.WebSocketFramer;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import java.util.function.Consumer;

/** The server's end of all three framings, on one port. */
public final class SharedPort {
  private SharedPort() {}

  /**
   * Returns a handler that adds the framer that a client's first bytes call for. {@code behind}
   * then adds the rest of the pipeline, which is the same for every framing.
   */
  public static ChannelHandler framings(Site site, Consumer<ChannelPipeline> behind) {
    int maxBytes = FrameSizes.FROM_CLIENT;
    return new FramingSwitch(
        (framing, pipeline) -> {
          switch (framing) {
            case LINES -> behind.accept(pipeline.addLast("framer", new LineFramer(maxBytes, "\n")));
            case LENGTH -> behind.accept(pipeline.addLast("framer", new LengthFramer(maxBytes)));
            case WEBSOCKET ->
                HttpHandler.addTo(
                    pipeline,
                    site,
                    upgraded -> behind.accept(upgraded.addLast(WebSocketFramer.server(maxBytes))));
          }
        });
  }
}
