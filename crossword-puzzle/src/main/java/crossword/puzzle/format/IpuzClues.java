package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.protocol.Direction;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Label;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the clues of an .ipuz file. A clue that runs on through several entries is played part by
 * part.
 */
final class IpuzClues {
  private static final Pattern NUMBER = Pattern.compile("(?i)(\\d{1,9})\\s*([ad])?");

  /** {@code later} are the entries through which it runs on. */
  private record Written(Label label, List<Label> later, String text, JsonNode node) {}

  private final AuthoredGrid grid;
  private final Map<String, Integer> numbered;
  private final Remarks remarks;
  private final List<Written> clues = new ArrayList<>();

  IpuzClues(AuthoredGrid grid, Map<String, Integer> numbered, JsonNode lists, Remarks remarks)
      throws BadPuzzleException {
    this.grid = grid;
    this.numbered = numbered;
    this.remarks = remarks;
    for (Map.Entry<String, JsonNode> list : lists.properties()) {
      Optional<Direction> direction = direction(list.getKey());
      if (direction.isPresent()) {
        readList(list.getValue(), direction.get());
      } else {
        remarks.warn(
            0,
            "Left out the clues under "
                + Remarks.quote(list.getKey())
                + ": only across and down can be played.");
      }
    }
  }

  private static Optional<Direction> direction(String key) {
    return Arrays.stream(Direction.values())
        .filter(direction -> key.strip().matches("(?is)" + direction + "(:.*)?"))
        .findFirst();
  }

  private void readList(JsonNode list, Direction direction) throws BadPuzzleException {
    List<Label> entries = entries(direction);
    boolean inOrder =
        list.size() == entries.size() && list.valueStream().allMatch(JsonNode::isTextual);
    for (int i = 0; i < list.size(); i++) {
      JsonNode clue = list.path(i);
      List<Label> parts = inOrder ? List.of(entries.get(i)) : parts(clue, direction);
      String html =
          (clue.isArray() ? clue.path(1) : clue.isObject() ? clue.path("clue") : clue).asText("");
      String text = Markup.text(html);
      if (!parts.isEmpty()
          && (clue.has("image") || html.toLowerCase(Locale.ROOT).contains("<img"))) {
        remarks.warn(0, "Left out the picture in the clue for " + parts.get(0) + ".");
      }
      if (parts.isEmpty()) {
        remarks.warn(
            0,
            "Left out the clue "
                + Remarks.quote(text)
                + " under "
                + direction
                + ": it has no number.");
      } else {
        clues.add(new Written(parts.get(0), parts.subList(1, parts.size()), text, clue));
      }
    }
  }

  /** Returns the entries that the grid's numbers start in this direction. */
  private List<Label> entries(Direction direction) {
    return numbered.entrySet().stream()
        .filter(
            square ->
                square.getKey().matches("[1-9]\\d{0,8}")
                    && grid.starts(square.getValue(), direction))
        .map(square -> new Label(Integer.parseInt(square.getKey()), direction))
        .sorted()
        .toList();
  }

  /**
   * Returns the entries that a clue is for. It may name them as 1, "1,2", "1a" or [1, 2], or by its
   * cells.
   */
  private List<Label> parts(JsonNode clue, Direction direction) {
    String names =
        Stream.of(clue.path(0), clue.path("number"), clue.path("numbers"), clue.path("label"))
            .map(JsonNode::toString)
            .filter(NUMBER.asPredicate())
            .findFirst()
            .orElseGet(() -> numberAt(clue.path("cells").path(0), direction));
    List<Label> parts = new ArrayList<>();
    for (MatchResult name : NUMBER.matcher(names).results().toList()) {
      int number = Integer.parseInt(name.group(1));
      Direction other = direction == Direction.ACROSS ? Direction.DOWN : Direction.ACROSS;
      boolean turns =
          name.group(2) != null
              ? name.group(2).equalsIgnoreCase(other.toString().substring(0, 1))
              : !grid.starts(numbered.getOrDefault(String.valueOf(number), -1), direction);
      parts.add(new Label(number, turns && !parts.isEmpty() ? other : direction));
    }
    for (JsonNode next : clue.path("continued")) {
      Label part =
          new Label(
              next.path("number").asInt(),
              direction(next.path("direction").asText()).orElse(direction));
      parts.removeIf(named -> named.number() == part.number() && !named.equals(parts.get(0)));
      parts.add(part);
    }
    return parts;
  }

  /** A cell is a column and a row, which may count from 1 or from 0. */
  private String numberAt(JsonNode cell, Direction direction) {
    return Stream.of(1, 0)
        .filter(base -> cell.size() == 2 && cell.path(0).asInt() >= base)
        .map(base -> (cell.path(1).asInt() - base) * grid.width + cell.path(0).asInt() - base)
        .flatMap(
            square ->
                entries(direction).stream()
                    .map(label -> String.valueOf(label.number()))
                    .filter(number -> square.equals(numbered.get(number))))
        .findFirst()
        .orElse("");
  }

  /** Fills the grid from the answers that the clues carry, and returns whether any does. */
  boolean fillAnswers() throws BadPuzzleException {
    List<Written> answered =
        clues.stream().filter(clue -> !clue.node().path("answer").asText("").isBlank()).toList();
    for (Written clue : answered) {
      List<String> letters = grid.squaresOf(Markup.text(clue.node().path("answer").asText()));
      int used = 0;
      for (Label part : Stream.concat(Stream.of(clue.label()), clue.later().stream()).toList()) {
        used += grid.write(part, start(part), letters.subList(used, letters.size()));
      }
      if (used < letters.size()) {
        throw new BadPuzzleException(
            0,
            "The answer to "
                + clue.label()
                + " has more letters than squares, and the file has no solution grid to show where.");
      }
    }
    return !answered.isEmpty();
  }

  void addToGrid() throws BadPuzzleException {
    for (Written clue : clues) {
      add(clue);
    }
    for (Written clue : clues) {
      for (Label part : clue.later()) {
        if (!grid.has(part)) {
          grid.add(
              part,
              start(part),
              grid.run(start(part), part.direction()),
              "See " + clue.label(),
              "",
              List.of());
        }
      }
    }
    Stream.of(Direction.values())
        .flatMap(direction -> entries(direction).stream())
        .filter(label -> !grid.has(label))
        .forEach(label -> remarks.warn(0, label + " has no clue, so it is not played."));
  }

  private void add(Written clue) throws BadPuzzleException {
    String enumeration =
        clue.node().path("enumeration").asText("").strip().replaceAll("[, ]+", ",");
    String question = clue.text();
    // A part with a clue of its own says for itself where it belongs.
    if (clue.node().path("continued").size() > 0
        || !clue.later().stream().allMatch(this::hasClue)) {
      question +=
          " ("
              + (enumeration.isEmpty() ? "" : enumeration + "; ")
              + "continues at "
              + clue.later().stream().map(Label::toString).collect(joining(", "))
              + ")";
    }
    int start = start(clue.label());
    grid.add(
        clue.label(),
        start,
        length(clue, start),
        question,
        enumeration,
        clue.node().path(IpuzFile.ALSO_RIGHT).valueStream().map(JsonNode::asText).toList());
  }

  private boolean hasClue(Label label) {
    return clues.stream().anyMatch(clue -> clue.label().equals(label));
  }

  private int start(Label label) throws BadPuzzleException {
    Integer square = numbered.get(String.valueOf(label.number()));
    if (square == null) {
      throw new BadPuzzleException(
          0, "There is a clue for " + label + ", but no square has that number.");
    }
    return square;
  }

  /**
   * Listed cells must run straight on from the numbered square, unless they go on into a later
   * part.
   */
  private int length(Written clue, int start) throws BadPuzzleException {
    JsonNode cells = clue.node().path("cells");
    int run = grid.run(start, clue.label().direction());
    int along = clue.label().direction() == Direction.ACROSS ? 0 : 1;
    for (int i = 0; i < cells.size(); i++) {
      if (i >= run
          || cells.path(i).path(along).asInt() != cells.path(0).path(along).asInt() + i
          || !cells.path(i).path(1 - along).equals(cells.path(0).path(1 - along))) {
        if (!clue.later().isEmpty()) {
          return i;
        }
        throw new BadPuzzleException(
            0,
            "The squares of "
                + clue.label()
                + " are not one straight run. Write it as linked clues.");
      }
    }
    return cells.isEmpty() ? run : cells.size();
  }
}
