package crossword.testkit.stage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks frames against {@code docs/frames.schema.json}. */
final class FrameSchema {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, Schema> BY_KIND = load();

  private FrameSchema() {}

  private static Map<String, Schema> load() {
    try (InputStream file =
        requireNonNull(FrameSchema.class.getResourceAsStream("frames.schema.json"))) {
      SchemaRegistry registry =
          SchemaRegistry.withDefaultDialect(
              SpecificationVersion.DRAFT_2020_12,
              builder ->
                  builder.schemaRegistryConfig(
                      SchemaRegistryConfig.builder().locale(Locale.ENGLISH).build()));
      return JSON.readTree(file)
          .path("$defs")
          .propertyStream()
          .filter(kind -> kind.getValue().has("properties"))
          .collect(
              Collectors.toMap(Map.Entry::getKey, kind -> registry.getSchema(kind.getValue())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A message of no known kind has no fault here: a newer peer may send it, and a step judges it.
   */
  static Optional<String> faultIn(byte[] message) {
    JsonNode frame;
    try {
      frame = JSON.readTree(message);
    } catch (IOException notJson) {
      return Optional.empty();
    }
    String type = frame.path("type").asText();
    if (type.equals("PROMPT") && !frame.has("ask")) {
      return Optional.of("in PROMPT: required property 'ask' not found");
    }
    Schema schema =
        BY_KIND.get(
            type.equals("PROMPT")
                ? "PROMPT_" + frame.path("ask").asText().toUpperCase(Locale.ROOT)
                : type);
    return Stream.ofNullable(schema)
        .flatMap(kind -> kind.validate(frame).stream())
        .findFirst()
        .map(fault -> "in " + type + fault.getInstanceLocation() + ": " + fault.getMessage());
  }
}
