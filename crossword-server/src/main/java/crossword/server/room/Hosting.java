package crossword.server.room;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The host's choices. They are stored as JSON, so renaming a field changes the data format. */
final class Hosting {
  private static final ObjectMapper JSON = new ObjectMapper();

  @JsonProperty Mode mode = Mode.RACE;
  @JsonProperty int teams = 2;
  @JsonProperty int turnSeconds;
  @JsonProperty boolean paused;
  @JsonProperty int round;

  /** The mode of the round that is on show; null if there is none. */
  @JsonProperty @Nullable Mode playing;

  @JsonProperty List<String> removed = new ArrayList<>();

  static Hosting parse(String json) {
    try {
      return JSON.readValue(json, Hosting.class);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("The stored game cannot be read.", e);
    }
  }

  String json() {
    return JSON.valueToTree(this).toString();
  }
}
