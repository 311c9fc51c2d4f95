package crossword.arcade.match3;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.protocol.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionTest {
  private static JsonNode read(Path file) throws IOException {
    return Messages.parse(Files.readAllBytes(file));
  }

  /**
   * Returns what is left of the counters, all 1 at first, after rows (bottom first) are dealt and
   * settle.
   */
  private static String countersAfter(String... rows) {
    int columns = rows[0].length();
    List<Integer> dealt =
        new ArrayList<>(String.join("", rows).chars().map(digit -> digit - '0').boxed().toList());
    IntStream.range(0, 8 * columns).forEach(i -> dealt.add(4 + (i + i / columns) % 2));
    Cells counters = new Cells(rows.length, columns, Collections.nCopies(rows.length * columns, 1));
    return Position.start(
            new Definition(1, 6, new Cells(rows.length + 8, columns, dealt), counters))
        .counters()
        .data()
        .stream()
        .map(String::valueOf)
        .collect(joining());
  }

  @Test
  void templatesFireInTheirOrder() {
    assertThat(countersAfter("00000")).as("five lose their leftmost four").isEqualTo("00001");
    assertThat(countersAfter("0000000")).as("seven are a four and a three").isEqualTo("0000000");
    assertThat(countersAfter("000", "012", "021"))
        .as("in an L the upright fires")
        .isEqualTo("011011011");
    assertThat(countersAfter("0000", "0121", "0212"))
        .as("a level four beats an upright three")
        .isEqualTo("000011111111");
  }

  @Test
  void aBoardThatNeverSettlesStopsAfterAThousandRounds() {
    Position position =
        Position.start(
            new Definition(
                1, 1, new Cells(1, 3, List.of(0, 0, 0)), new Cells(1, 3, List.of(2_000, 0, 0))));

    assertThat(position.score()).isEqualTo(1_000);
    assertThat(position.play(new Swap(0, 0, 1))).isPresent();
    assertThat(position.play(new Swap(0, 0, 0))).isEmpty();
  }

  @Test
  void theEngineAgreesWithEveryVector() throws IOException {
    for (Path file : Shared.files("match3/vectors", ".json")) {
      JsonNode vector = read(file);
      if (vector.has("steps")) {
        JsonNode game = read(Shared.path("match3/games/" + vector.get("game").asText()));
        Position position =
            file.toString().contains("impossible")
                ? Messages.game(game)
                : Position.start(Messages.definition(game));
        assertAgrees(file, position, vector.get("start"));
        for (JsonNode step : vector.get("steps")) {
          Optional<Position> next = position.play(Messages.swap(step.get("move")));
          assertThat(next.isPresent()).isEqualTo(step.path("legal").asBoolean(true));
          position = next.orElse(position);
          assertAgrees(file, position, step.get("after"));
        }
      }
    }
  }

  private static void assertAgrees(Path file, Position position, JsonNode state) {
    Map<String, Object> own =
        Map.of(
            "colors",
            position.candies().data(),
            "boardstate",
            position.counters().data(),
            "currentscore",
            position.score(),
            "movesmade",
            position.moves(),
            "extensionoffset",
            position.offsets());
    assertThat(state.properties())
        .isNotEmpty()
        .allSatisfy(
            field ->
                assertThat(own.get(field.getKey()).toString().replace(" ", ""))
                    .as(file + " " + field.getKey())
                    .isEqualTo(field.getValue().toString()));
  }
}
