package crossword.puzzle.format;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.protocol.Direction;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Label;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Reads the clues of an .ipuz file. A clue that runs on through several entries is played part by
 * part.
 */
final class IpuzClues {
  private final AuthoredGrid grid;
  private final Map<String, Integer> numbered;
  private final Remarks remarks;

  /** For each later part of a linked clue, the entry that has the clue. */
  private final Map<Label, Label> continuations = new LinkedHashMap<>();

  IpuzClues(AuthoredGrid grid, Map<String, Integer> numbered, Remarks remarks) {
    this.grid = grid;
    this.numbered = numbered;
    this.remarks = remarks;
  }

  void read(JsonNode clues) throws BadPuzzleException {
    for (Map.Entry<String, JsonNode> list : clues.properties()) {
      Optional<Direction> direction = direction(list.getKey());
      if (direction.isEmpty()) {
        remarks.warn(
            0,
            "Left out the clues under "
                + Remarks.quote(list.getKey())
                + ": only across and down can be played.");
        continue;
      }
      for (JsonNode clue : list.getValue()) {
        add(clue, direction.get());
      }
    }
    for (Map.Entry<Label, Label> part : continuations.entrySet()) {
      Label label = part.getKey();
      if (!grid.has(label)) {
        grid.add(
            label,
            start(label),
            grid.run(start(label), label.direction()),
            "See " + part.getValue(),
            "");
      }
    }
    for (Map.Entry<String, Integer> square : new TreeMap<>(numbered).entrySet()) {
      for (Direction direction : Direction.values()) {
        if (square.getKey().matches("[1-9]\\d{0,8}")
            && grid.starts(square.getValue(), direction)
            && !grid.has(label(square.getKey(), direction))) {
          remarks.warn(0, square.getKey() + " " + direction + " has no clue, so it is not played.");
        }
      }
    }
  }

  private static Optional<Direction> direction(String key) {
    return Arrays.stream(Direction.values())
        .filter(direction -> key.strip().matches("(?is)" + direction + "(:.*)?"))
        .findFirst();
  }

  private static Label label(String number, Direction direction) throws BadPuzzleException {
    if (!number.strip().matches("\\d{1,9}")) {
      throw new BadPuzzleException(
          0,
          "A clue under "
              + direction
              + " is labelled "
              + Remarks.quote(number)
              + ". Each needs the number of its first square.");
    }
    return new Label(Integer.parseInt(number.strip()), direction);
  }

  private int start(Label label) throws BadPuzzleException {
    Integer square = numbered.get(String.valueOf(label.number()));
    if (square == null) {
      throw new BadPuzzleException(
          0, "There is a clue for " + label + ", but no square has that number.");
    }
    return square;
  }

  private void add(JsonNode clue, Direction direction) throws BadPuzzleException {
    Label label = label((clue.isArray() ? clue.path(0) : clue.path("number")).asText(), direction);
    String question = Markup.text((clue.isArray() ? clue.path(1) : clue.path("clue")).asText(""));
    String enumeration = clue.path("enumeration").asText("").strip().replaceAll("[, ]+", ",");
    List<String> parts = new ArrayList<>();
    for (JsonNode next : clue.path("continued")) {
      Label part =
          label(
              next.path("number").asText(),
              direction(next.path("direction").asText()).orElse(direction));
      continuations.put(part, label);
      parts.add(part.toString());
    }
    if (!parts.isEmpty()) {
      question +=
          " ("
              + (enumeration.isEmpty() ? "" : enumeration + "; ")
              + "continues at "
              + String.join(", ", parts)
              + ")";
    }
    int start = start(label);
    grid.add(label, start, length(clue.path("cells"), label, start), question, enumeration);
  }

  /**
   * Listed cells may count from 0 or from 1. Either way they must run straight on from the numbered
   * square.
   */
  private int length(JsonNode cells, Label label, int start) throws BadPuzzleException {
    int run = grid.run(start, label.direction());
    int length = cells.isEmpty() ? run : Math.min(run, cells.size());
    int along = label.direction() == Direction.ACROSS ? 0 : 1;
    for (int i = 0; i < cells.size(); i++) {
      if (i >= run
          || cells.path(i).path(along).asInt() != cells.path(0).path(along).asInt() + i
          || !cells.path(i).path(1 - along).equals(cells.path(0).path(1 - along))) {
        throw new BadPuzzleException(
            0, "The squares of " + label + " are not one straight run. Write it as linked clues.");
      }
    }
    return length;
  }
}
