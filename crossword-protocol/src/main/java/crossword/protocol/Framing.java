package crossword.protocol;

import crossword.protocol.wire.FrameSizes;
import crossword.protocol.wire.LengthFramer;
import crossword.protocol.wire.LineFramer;
import crossword.protocol.wire.WebSocketFramer;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import java.net.URI;
import java.util.Locale;

/** The three ways to mark where a frame ends. All carry the same frames, on one port. */
public enum Framing {
  /** One frame a line. */
  LINES,
  /** A 4-byte big-endian length, then that many bytes. */
  LENGTH,
  /** One frame a text message, at {@code /ws}. */
  WEBSOCKET;

  /**
   * Adds a client's end of this framing to a pipeline. Behind it, each {@code ByteBuf} is one whole
   * message; add {@link FrameCodec#CLIENT} for typed frames. It may be written to once the channel
   * is active.
   *
   * @param server {@code host:port}, which only WebSocket needs, for its handshake
   */
  public void addToClient(ChannelPipeline pipeline, String server) {
    int maxBytes = FrameSizes.FROM_SERVER;
    switch (this) {
      case LINES -> pipeline.addLast("framer", new LineFramer(maxBytes, "\n"));
      case LENGTH -> pipeline.addLast("framer", new LengthFramer(maxBytes));
      case WEBSOCKET ->
          pipeline
              .addLast("http", new HttpClientCodec())
              .addLast("whole-response", new HttpObjectAggregator(8192))
              .addLast(
                  WebSocketFramer.client(
                          URI.create("ws://" + server + WebSocketFramer.PATH), maxBytes)
                      .toArray(ChannelHandler[]::new));
    }
  }

  /** Returns the framing as the command line spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
