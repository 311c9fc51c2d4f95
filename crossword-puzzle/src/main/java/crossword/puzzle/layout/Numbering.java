package crossword.puzzle.layout;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Direction;
import crossword.puzzle.Clue;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a placement into a puzzle: moved to the corner and, for a word list, numbered. */
final class Numbering {
  private Numbering() {}

  static Puzzle toPuzzle(
      List<Clue> clues, Placement placement, Heading heading, Language language) {
    int[] rows = fromZero(placement.row);
    int[] columns = fromZero(placement.column);
    int width = 0;
    int height = 0;
    for (int word = 0; word < clues.size(); word++) {
      int length = clues.get(word).answer().length();
      boolean across = placement.direction[word] == Words.ACROSS;
      width = Math.max(width, columns[word] + (across ? length : 1));
      height = Math.max(height, rows[word] + (across ? 1 : length));
    }
    // Terminals and phones have less room across than down.
    boolean turned = clues.get(0).label() == null && width > height && clues.size() > 1;
    int[] row = turned ? columns : rows;
    int[] column = turned ? rows : columns;
    int across = turned ? height : width;
    List<Integer> starts =
        IntStream.range(0, clues.size())
            .map(word -> row[word] * across + column[word])
            .distinct()
            .sorted()
            .boxed()
            .toList();
    List<Entry> entries = new ArrayList<>();
    for (int word = 0; word < clues.size(); word++) {
      Clue clue = clues.get(word);
      Direction direction =
          (placement.direction[word] == Words.ACROSS) != turned ? Direction.ACROSS : Direction.DOWN;
      Label inOrder =
          new Label(
              Collections.binarySearch(starts, row[word] * across + column[word]) + 1, direction);
      entries.add(
          new Entry(
              requireNonNullElse(clue.label(), inOrder),
              row[word],
              column[word],
              clue.answer(),
              clue.question()));
    }
    return new Puzzle(heading, language, across, turned ? width : height, entries);
  }

  private static int[] fromZero(int[] values) {
    int least = Arrays.stream(values).min().orElse(0);
    return Arrays.stream(values).map(value -> value - least).toArray();
  }
}
