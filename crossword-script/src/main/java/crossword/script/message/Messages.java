package crossword.script.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.script.framing.HttpFraming;
import crossword.script.language.Shown;
import crossword.script.stage.Thrown;
import io.netty.buffer.ByteBufHolder;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.DecoderResultProvider;
import io.netty.util.ReferenceCounted;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a decoder has given, in order, as {@link Description}s. Where the number of pieces rightly
 * depends on the reads, they are put together again: the content of an HTTP, STOMP, Redis or
 * memcache message, the bytes of a stream, and an exception that is thrown again at each read.
 */
public final class Messages {
  /** Netty's names for the pieces of a body, such as DefaultHttpContent. */
  private static final Pattern CONTENT =
      Pattern.compile("io\\.netty\\..*Content(Subframe)?(\\$\\d+)?");

  private static final ClassValue<Boolean> IS_CONTENT =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return ByteBufHolder.class.isAssignableFrom(type)
              && CONTENT.matcher(type.getName()).matches();
        }
      };

  private final List<byte[]> descriptions = new ArrayList<>();

  /** By their place, the messages that outlive their run, as those without buffers do. */
  private final Map<Integer, Object> lasting = new HashMap<>();

  private final ByteArrayOutputStream pieces = new ByteArrayOutputStream();
  private final @Nullable Messages model;
  private final boolean isStream;
  private @Nullable Throwable lastException;
  private @Nullable Throwable firstException;

  /**
   * @param model what these will be compared with. Where a message {@code equals} its counterpart
   *     there, it is described alike.
   * @param isStream whether text and bytes are pieces of one stream
   */
  public Messages(@Nullable Messages model, boolean isStream) {
    this.model = model;
    this.isStream = isStream;
  }

  /** The class of an exception stands for one being thrown. */
  public void add(Object message) {
    lastException = null;
    byte[] piece = isStream ? Description.bytesOf(message) : null;
    if (piece != null) {
      pieces.writeBytes(piece);
    } else if (IS_CONTENT.get(message.getClass())) {
      addContent((ByteBufHolder) message);
    } else if (message instanceof Class<?> type && Throwable.class.isAssignableFrom(type)) {
      addDescription(thrown(type));
    } else {
      endPieces();
      int place = descriptions.size();
      boolean equal =
          model != null
              && model.lasting.containsKey(place)
              && message.equals(model.lasting.get(place));
      descriptions.add(
          equal ? requireNonNull(model).descriptions.get(place) : Description.of(message));
      if (!(message instanceof ReferenceCounted)) {
        lasting.put(place, message);
      }
    }
  }

  private void addContent(ByteBufHolder content) {
    pieces.writeBytes(ByteBufUtil.getBytes(content.content()));
    boolean failed =
        content instanceof DecoderResultProvider decoded && decoded.decoderResult().isFailure();
    if (failed || content.getClass().getName().contains("Last")) {
      boolean hasTrailers =
          content.getClass().getName().contains("Http") && HttpFraming.hasTrailers(content);
      addDescription(
          hasTrailers
              ? Description.of(content.replace(Unpooled.EMPTY_BUFFER))
              : (failed ? "(content that could not be decoded)" : "(the end of the content)")
                  .getBytes(UTF_8));
    }
  }

  /** Netty wraps what a decoder throws, unless it is a {@code DecoderException} already. */
  public void addException(Throwable cause) {
    Throwable inner =
        cause.getClass() == DecoderException.class
            ? requireNonNullElse(cause.getCause(), cause)
            : cause;
    if (lastException == null || !lastException.getClass().equals(inner.getClass())) {
      addDescription(thrown(inner.getClass()));
      firstException = requireNonNullElse(firstException, inner);
    }
    lastException = inner;
  }

  private static byte[] thrown(Class<?> type) {
    return ("(throws " + type.getName() + ")").getBytes(UTF_8);
  }

  private void addDescription(byte[] description) {
    endPieces();
    descriptions.add(description);
  }

  private void endPieces() {
    if (pieces.size() > 0) {
      descriptions.add(Description.of(pieces.toByteArray()));
      pieces.reset();
    }
  }

  public boolean endsWithException() {
    return lastException != null;
  }

  /** Returns a number that changes whenever something new is added. */
  public int progress() {
    return descriptions.size() + pieces.size();
  }

  public List<byte[]> descriptions() {
    endPieces();
    return descriptions;
  }

  /** Returns how these differ from what was expected. */
  public Optional<String> differenceFrom(Messages expected) {
    List<byte[]> wanted = expected.descriptions();
    List<byte[]> actual = descriptions();
    for (int i = 0; i < Math.max(wanted.size(), actual.size()); i++) {
      int offset =
          i < wanted.size() && i < actual.size()
              ? Arrays.mismatch(wanted.get(i), actual.get(i))
              : 0;
      if (offset >= 0) {
        return Optional.of(
            "Message "
                + (i + 1)
                + " is not the expected one.\n"
                + Shown.compared(
                    "expected",
                    i < wanted.size() ? wanted.get(i) : null,
                    "actual",
                    i < actual.size() ? actual.get(i) : null,
                    offset));
      }
    }
    return Optional.empty();
  }

  /** Tells of the first exception, if there was one. */
  public String firstException() {
    return firstException == null ? "" : "\nIt threw:\n" + Thrown.described(firstException);
  }
}
