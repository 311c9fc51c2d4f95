package crossword.server.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import crossword.runtime.files.Resources;
import crossword.runtime.files.SqliteFile;
import crossword.server.game.Rules;
import crossword.server.journal.RoomDetails;
import crossword.server.journal.StoredSeat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The format of the data file, and of the JSON inside it. Renaming a field here changes that
 * format.
 */
final class StoredForm {
  static final SqliteFile.Format FORMAT =
      new SqliteFile.Format(
          "crossword games",
          0x58574F52,
          Resources.text(StoredForm.class, "schema.sql"),
          List.of(
              Resources.text(StoredForm.class, "upgrade-1-to-2.sql"),
              Resources.text(StoredForm.class, "upgrade-2-to-3.sql")));
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .build();

  private StoredForm() {}

  static String writeSeats(List<StoredSeat> seats) {
    return json(seats);
  }

  static List<StoredSeat> readSeats(String json) {
    return parse(json, new TypeReference<List<StoredSeat>>() {});
  }

  /** A room has one of the two. */
  static RoomDetails readDetails(@Nullable String party, String settings) {
    return party != null
        ? parse(party, new TypeReference<RoomDetails.Party>() {})
        : new RoomDetails.PluggedIn(parse(settings, new TypeReference<Map<String, String>>() {}));
  }

  static @Nullable String writeRules(Rules rules) {
    return rules.equals(Rules.PLAIN) ? null : json(rules);
  }

  static Rules readRules(@Nullable String json) {
    return json == null ? Rules.PLAIN : parse(json, new TypeReference<Rules>() {});
  }

  static String json(Object value) {
    return JSON.valueToTree(value).toString();
  }

  static <T> T parse(String json, TypeReference<T> type) {
    try {
      return JSON.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
