package crossword.script.run;

import crossword.script.stage.Inbox;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.MessageToByteEncoder;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** What the runner must know of a protocol: where its messages end, and what needs no step. */
public interface Dialect {
  /**
   * Adds the handlers between the wire and a script's messages. They are written {@code ByteBuf}s.
   *
   * @param framing the word after {@code uses}, or empty
   * @param address the server's {@code host:port}
   * @return whether any handshake is over, so that messages can be sent
   * @throws IllegalArgumentException if there is no such framing
   */
  BooleanSupplier addFramer(ChannelPipeline pipeline, String framing, String address);

  /**
   * Returns the runner's {@code SslHandler} for a new connection, if there is TLS under the
   * framing.
   */
  default Optional<ChannelHandler> tls() {
    return Optional.empty();
  }

  /** Returns whether the end of a connection can end a message. */
  default boolean closeEndsMessage() {
    return false;
  }

  /** Returns what is wrong with a message that has come, whatever the script expects. */
  default Optional<String> faultIn(byte[] message) {
    return Optional.empty();
  }

  /** Returns the answer to a message, such as a keep-alive, that a script need not mention. */
  default Optional<String> replyTo(byte[] message) {
    return Optional.empty();
  }

  /** Returns the dialect in which a message is a line. LF is sent; LF and CRLF are read. */
  static OneFraming lines() {
    return OneFraming.of(
        List.of(
            () -> new LineBasedFrameDecoder(Inbox.MOST_BYTES),
            () ->
                new MessageToByteEncoder<ByteBuf>() {
                  @Override
                  protected void encode(ChannelHandlerContext context, ByteBuf line, ByteBuf out) {
                    out.writeBytes(line).writeByte('\n');
                  }
                }));
  }
}
