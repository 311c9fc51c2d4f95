package crossword.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.protocol.Framing;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a connection's first bytes, has the matching handlers added, and steps out of the way.
 *
 * <pre>
 * 00 ...         length prefix (no allowed length needs the top byte)
 * "GET " ...     HTTP, and from there perhaps WebSocket
 * anything else  lines
 * </pre>
 *
 * It waits only while the bytes could still become an HTTP method. No byte is consumed: the chosen
 * framer reads the stream from its start.
 */
public final class FramingSwitch extends ByteToMessageDecoder {
  private static final List<String> METHODS =
      List.of(
          "GET ", "HEAD ", "POST ", "PUT ", "DELETE ", "OPTIONS ", "PATCH ", "TRACE ", "CONNECT ");

  private final BiConsumer<Framing, ChannelPipeline> chosen;
  private @Nullable Throwable refusal;

  /** {@code chosen} hears {@link Framing#WEBSOCKET} for any HTTP. */
  public FramingSwitch(BiConsumer<Framing, ChannelPipeline> chosen) {
    this.chosen = chosen;
  }

  /** Names the framing that starts with these bytes, or nothing if they do not tell yet. */
  public static Optional<Framing> recognise(ByteBuf bytes) {
    String start =
        bytes.toString(bytes.readerIndex(), Math.min(8, bytes.readableBytes()), ISO_8859_1);
    if (start.startsWith("\0")) {
      return Optional.of(Framing.LENGTH);
    }
    if (METHODS.stream().anyMatch(start::startsWith)) {
      return Optional.of(Framing.WEBSOCKET);
    }
    return METHODS.stream().anyMatch(method -> method.startsWith(start))
        ? Optional.empty()
        : Optional.of(Framing.LINES);
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    recognise(in).ifPresent(framing -> choose(context, framing));
  }

  /** A refusal waits a moment for the first bytes, so that it can be written in their framing. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    refusal = fault;
    context.executor().schedule(() -> choose(context, Framing.LINES), 500, MILLISECONDS);
  }

  private void choose(ChannelHandlerContext context, Framing framing) {
    if (context.isRemoved() || !context.channel().isActive()) {
      return;
    }
    chosen.accept(framing, context.pipeline());
    if (refusal != null) {
      context.fireExceptionCaught(refusal);
    }
    if (!context.isRemoved()) {
      context.pipeline().remove(this);
    }
  }
}
