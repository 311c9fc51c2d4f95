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
import java.util.function.Supplier;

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

  /** Returns what is wrong with a message that has come, whatever the script expects. */
  default Optional<String> faultIn(byte[] message) {
    return Optional.empty();
  }

  /** Returns the answer to a message, such as a keep-alive, that a script need not mention. */
  default Optional<String> replyTo(byte[] message) {
    return Optional.empty();
  }

  /** Returns the dialect that has one framing, made of these handlers in wire order. */
  static Dialect framedBy(List<Supplier<? extends ChannelHandler>> handlers) {
    return (pipeline, framing, address) -> {
      if (!framing.isEmpty()) {
        throw new IllegalArgumentException(
            "There is only one framing here, so write \"connects\".");
      }
      handlers.forEach(handler -> pipeline.addLast(handler.get()));
      return () -> true;
    };
  }

  /** Returns the dialect in which a message is a line. LF is sent; LF and CRLF are read. */
  static Dialect lines() {
    return framedBy(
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
