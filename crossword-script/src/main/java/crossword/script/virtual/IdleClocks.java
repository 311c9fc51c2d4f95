package crossword.script.virtual;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes {@code IdleStateHandler} and {@code ReadTimeoutHandler} follow virtual time on Netty 4.1.
 * There they compare the real clock with two private stamps, of the last read and the last write.
 * So whenever virtual time moves, the stamps are set back by as much.
 */
final class IdleClocks {
  private static final String HANDLER = "io.netty.handler.timeout.IdleStateHandler";

  /** The stamps of each class of handler. Most have none. */
  private static final ClassValue<List<Field>> STAMPS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          if (!type.getName().equals(HANDLER)) {
            return type.getSuperclass() == null ? List.of() : get(type.getSuperclass());
          }
          List<Field> fields = List.of(type.getDeclaredFields());
          return fields.stream().anyMatch(field -> field.getName().equals("ticker"))
              ? List.of()
              : fields.stream()
                  .filter(field -> field.getName().matches("last(Read|Write)Time"))
                  .toList();
        }
      };

  private record Stamp(ChannelHandlerContext place, Field field) {}

  /** What a stamp was last set to here, and the virtual time of the activity that it stands for. */
  private record Setting(long value, long activeAt) {}

  private final Map<Stamp, Setting> settings = new HashMap<>();

  /** Virtual time is about to go from {@code now} to {@code then}. */
  void setBack(ChannelPipeline pipeline, long now, long then) {
    for (Map.Entry<String, ChannelHandler> entry : pipeline) {
      ChannelHandler handler = entry.getValue();
      for (Field field : STAMPS.get(handler.getClass())) {
        try {
          field.setAccessible(true);
          Stamp stamp = new Stamp(pipeline.context(handler), field);
          Setting last = settings.get(stamp);
          long activeAt =
              last != null && last.value() == field.getLong(handler) ? last.activeAt() : now;
          Setting next = new Setting(System.nanoTime() - (then - activeAt), activeAt);
          field.setLong(handler, next.value());
          settings.put(stamp, next);
        } catch (IllegalAccessException | InaccessibleObjectException e) {
          throw new IllegalArgumentException(
              "This Netty's IdleStateHandler cannot follow \"wait\", because its module is closed. Put Netty on the class path, or use 4.2.",
              e);
        }
      }
    }
  }
}
