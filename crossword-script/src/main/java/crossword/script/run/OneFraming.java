package crossword.script.run;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The dialect of a protocol that has one framing.
 *
 * @param tlsHandler makes the runner's {@code SslHandler}, or is null for plain TCP
 */
public record OneFraming(
    Handlers handlers,
    boolean closeEndsMessage,
    @Nullable Supplier<? extends ChannelHandler> tlsHandler)
    implements Dialect {
  /** Adds the framing's handlers, and returns whether its handshake is over. */
  public interface Handlers {
    BooleanSupplier addTo(ChannelPipeline pipeline, String address);
  }

  /** The handlers are in wire order. */
  public static OneFraming of(List<Supplier<? extends ChannelHandler>> handlers) {
    return new OneFraming(
        (pipeline, address) -> {
          handlers.forEach(handler -> pipeline.addLast(handler.get()));
          return () -> true;
        },
        false,
        null);
  }

  public OneFraming over(@Nullable Supplier<? extends ChannelHandler> tls) {
    return new OneFraming(handlers, closeEndsMessage, tls);
  }

  @Override
  public BooleanSupplier addFramer(ChannelPipeline pipeline, String framing, String address) {
    if (!framing.isEmpty()) {
      throw new IllegalArgumentException("There is only one framing here, so write \"connects\".");
    }
    return handlers.addTo(pipeline, address);
  }

  @Override
  public Optional<ChannelHandler> tls() {
    return Optional.ofNullable(tlsHandler).map(Supplier::get);
  }
}
