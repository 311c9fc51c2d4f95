package crossword.protocol;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import io.netty.handler.codec.EncoderException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns frames into JSON and back. It knows nothing of where a frame starts or ends. */
public final class FrameJson {
  private static final int MAX_DEPTH = 16;
  private static final String NO_TYPE = "A frame is a JSON object with a known \"type\".";
  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .build())
          .registerSubtypes(ClientFrame.class.getPermittedSubclasses())
          .registerSubtypes(ServerFrame.class.getPermittedSubclasses())
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .withCoercionConfig(
              LogicalType.Textual,
              text ->
                  text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
          .build();
  private static final ThreadLocal<Pen> PEN = new ThreadLocal<>();
  private static final ObjectReader FROM_CLIENT = MAPPER.readerFor(ClientFrame.class);
  private static final ObjectReader FROM_SERVER =
      MAPPER.readerFor(ServerFrame.class).without(DeserializationFeature.FAIL_ON_INVALID_SUBTYPE);

  /**
   * Setting Jackson up to write costs as much as a small frame does, so each thread does it once.
   */
  private record Pen(SequenceWriter writer, ByteArrayOutputStream bytes) {
    static Pen open() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      return new Pen(MAPPER.writer().withRootValueSeparator("").writeValues(bytes), bytes);
    }
  }

  private FrameJson() {}

  /** Returns the frame as one line of UTF-8, with no line end. */
  public static byte[] write(Frame frame) {
    try {
      Pen pen = PEN.get() != null ? PEN.get() : Pen.open();
      // A pen that fails is left in the middle of a frame, and must not be used again.
      PEN.set(null);
      pen.bytes().reset();
      pen.writer().write(frame);
      PEN.set(pen);
      return pen.bytes().toByteArray();
    } catch (IOException e) {
      throw new EncoderException(e);
    }
  }

  /** Reads what a client sent, or throws {@link BadFrameException}. */
  public static ClientFrame readClientFrame(byte[] json) {
    ClientFrame frame = (ClientFrame) read(FROM_CLIENT, json, FrameJson::explain);
    if (frame == null) {
      throw new BadFrameException(NO_TYPE);
    }
    return frame;
  }

  /**
   * Reads what a server sent, or throws {@link BadFrameException}, which names the frame and the
   * field. For a type that only a newer server knows, it returns nothing.
   */
  public static Optional<ServerFrame> readServerFrame(byte[] json) {
    ServerFrame frame =
        (ServerFrame) read(FROM_SERVER, json, fault -> explainServerFrame(fault, json));
    if (frame == null) {
      checkUnknownType(typeOf(json));
      return Optional.empty();
    }
    Optional<String> missing = RequiredFields.firstMissing((Record) frame);
    if (missing.isPresent()) {
      throw new BadFrameException(
          "In " + typeOf(json) + ", the field \"" + missing.get() + "\" is missing.");
    }
    return Optional.of(frame);
  }

  private static void checkUnknownType(String type) {
    if (type.isEmpty()) {
      throw new BadFrameException(NO_TYPE);
    }
    for (Class<?> kind : ServerFrame.class.getPermittedSubclasses()) {
      String known = kind.getAnnotation(JsonTypeName.class).value();
      if (known.equalsIgnoreCase(type.strip())) {
        throw new BadFrameException(
            "Its \"type\" is \"" + type + "\", and must be \"" + known + "\".");
      }
    }
  }

  /** Returns an empty text if the JSON has no "type" that is a text. */
  private static String typeOf(byte[] json) {
    try {
      return requireNonNullElse(MAPPER.readTree(json).path("type").textValue(), "");
    } catch (IOException notJson) {
      return "";
    }
  }

  private static String explainServerFrame(IOException fault, byte[] json) {
    if (!(fault instanceof JsonMappingException mapping)
        || mapping.getPath().isEmpty()
        || typeOf(json).isEmpty()) {
      return explain(fault);
    }
    String path =
        mapping.getPath().stream()
            .map(
                step ->
                    step.getFieldName() != null
                        ? "." + step.getFieldName()
                        : "[" + step.getIndex() + "]")
            .collect(joining());
    return "In "
        + typeOf(json)
        + ", the field \""
        + path.substring(1)
        + "\" is missing or has the wrong kind of value.";
  }

  private static @Nullable Frame read(
      ObjectReader reader, byte[] json, Function<IOException, String> explain) {
    try (JsonParser parser = reader.createParser(json)) {
      // Left alone, Jackson would also take ["PING",{}] for a frame.
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadFrameException(NO_TYPE);
      }
      return reader.readValue(parser);
    } catch (IOException e) {
      throw new BadFrameException(explain.apply(e));
    }
  }

  private static String explain(IOException fault) {
    if (fault instanceof StreamConstraintsException
        || fault.getCause() instanceof StreamConstraintsException) {
      return "A frame may nest " + MAX_DEPTH + " deep, and its numbers must be short.";
    }
    if (fault instanceof InvalidTypeIdException) {
      return NO_TYPE;
    }
    if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      return "The field \""
          + mapping.getPath().get(0).getFieldName()
          + "\" is missing or has the wrong kind of value.";
    }
    return "That is not one JSON object in UTF-8.";
  }
}
