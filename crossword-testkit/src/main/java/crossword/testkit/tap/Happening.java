package crossword.testkit.tap;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** One thing that the tap saw. Only differences between times mean anything. */
@SuppressWarnings("ArrayRecordComponent") // Happenings are never compared.
record Happening(Duration time, int connection, End from, Kind kind, byte[] bytes) {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  /** The tap sees {@code BYTES}. {@link Messages} then finds each {@code MESSAGE} in them. */
  enum Kind {
    OPENED,
    BYTES,
    MESSAGE,
    CLOSED
  }

  Happening as(End newFrom, Kind newKind, byte[] newBytes) {
    return new Happening(time, connection, newFrom, newKind, newBytes);
  }

  /** Returns the JSON object that a message is, if it is one. */
  Optional<ObjectNode> json() {
    try {
      return kind == Kind.MESSAGE && JSON.readTree(bytes) instanceof ObjectNode object
          ? Optional.of(object)
          : Optional.empty();
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  boolean has(String field, String value) {
    return json().filter(frame -> frame.path(field).asText().equals(value)).isPresent();
  }
}
