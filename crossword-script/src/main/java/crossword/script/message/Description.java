package crossword.script.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.script.language.Shown;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.DecoderResult;
import io.netty.util.AttributeMap;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes out what a message holds, so that two can be compared though their class has no {@code
 * equals}, and after their buffers have been released. Text, arrays of bytes and buffers are all
 * written as their bytes, so that any of them can stand for another.
 *
 * <pre>
 * Ping{id=7, name="hello", key=<00 FF>}
 * </pre>
 */
final class Description {
  private static final int DEEPEST = 64;
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

  /** Netty's counts of references and its pools are no part of a message. */
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          if (type.getName().startsWith("io.netty.util.") || type.getSuperclass() == null) {
            return List.of();
          }
          return Stream.concat(
                  get(type.getSuperclass()).stream(),
                  Stream.of(type.getDeclaredFields())
                      .filter(
                          field ->
                              (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                      .filter(field -> !field.isSynthetic() && field.trySetAccessible()))
              .toList();
        }
      };

  private final ByteArrayOutputStream text = new ByteArrayOutputStream();
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

  private Description() {}

  static byte[] of(Object message) {
    Description description = new Description();
    description.add(message);
    return description.text.toByteArray();
  }

  /** Returns null for anything but text, bytes and buffers. */
  static byte @Nullable [] bytesOf(Object value) {
    if (value instanceof ByteBuf buffer) {
      return buffer.refCnt() == 0
          ? "(a released buffer)".getBytes(UTF_8)
          : ByteBufUtil.getBytes(buffer);
    } else if (value instanceof ByteBuffer buffer) {
      return ByteBufUtil.getBytes(Unpooled.wrappedBuffer(buffer));
    }
    return value instanceof CharSequence words
        ? words.toString().getBytes(UTF_8)
        : value instanceof byte[] bytes ? bytes.clone() : null;
  }

  private void write(String words) {
    text.writeBytes(words.getBytes(UTF_8));
  }

  private void add(@Nullable Object value) {
    byte[] bytes = value == null ? null : bytesOf(value);
    if (bytes != null && !Shown.isText(bytes)) {
      write("<" + HEX.formatHex(bytes) + ">");
    } else if (bytes != null) {
      write("\"");
      text.writeBytes(bytes);
      write("\"");
    } else if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Enum<?>) {
      write(String.valueOf(value));
    } else if (value instanceof DecoderResult result) {
      add(result.isFailure() ? result.cause() : true);
    } else if (value instanceof Throwable thrown) {
      // Its words may tell how many bytes had come.
      write(thrown.getClass().getName());
    } else if (enclosing.size() < DEEPEST && !isPlumbing(value) && enclosing.add(value)) {
      addParts(value);
      enclosing.remove(value);
    } else {
      write("...");
    }
  }

  private static boolean isPlumbing(Object value) {
    return value instanceof AttributeMap
        || value instanceof ChannelHandler
        || value instanceof ByteBufAllocator;
  }

  private void addParts(Object value) {
    if (value instanceof Map.Entry<?, ?> entry) {
      add(entry.getKey());
      write("=");
      add(entry.getValue());
    } else if (value instanceof Map<?, ?> map) {
      addAll(map.entrySet());
    } else if (value instanceof Optional<?> optional) {
      addAll(optional.stream().toList());
    } else if (value.getClass().isArray()) {
      addAll(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList());
    } else if (value instanceof Iterable<?> items
        && !(value instanceof Path)
        && isContainer(value)) {
      addAll(items);
    } else if (FIELDS.get(value.getClass()).isEmpty()) {
      write(value.toString().replace("@" + Integer.toHexString(value.hashCode()), ""));
    } else {
      addFields(value);
    }
  }

  /** A class of the user's that can be iterated may hold more than its items. */
  private static boolean isContainer(Object value) {
    return value instanceof Collection<?> || value.getClass().getName().startsWith("io.netty.");
  }

  private void addAll(Iterable<?> items) {
    write("[");
    String separator = "";
    for (Object item : items) {
      write(separator);
      add(item);
      separator = ", ";
    }
    write("]");
  }

  private void addFields(Object value) {
    write(value.getClass().getSimpleName() + "{");
    String separator = "";
    for (Field field : FIELDS.get(value.getClass())) {
      write(separator + field.getName() + "=");
      try {
        add(field.get(value));
      } catch (IllegalAccessException e) {
        throw new LinkageError("The field was made accessible.", e);
      }
      separator = ", ";
    }
    write("}");
  }
}
