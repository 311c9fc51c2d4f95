package crossword.puzzle.format;

import static java.util.Objects.requireNonNull;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.runtime.text.SafeText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid that a .puz or .ipuz file describes, and the entries that are read off it. */
final class AuthoredGrid {
  private static final int LONGEST_SIDE = 255;

  final int width;
  final int height;
  private final Language language;
  private final @Nullable String[] squares;
  private final Set<Map.Entry<Integer, Direction>> barsAfter = new HashSet<>();
  private final Map<Label, Entry> entries = new HashMap<>();

  AuthoredGrid(int width, int height, Language language) throws BadPuzzleException {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
      throw new BadPuzzleException(
          0,
          "The grid is "
              + width
              + " by "
              + height
              + ". Each side must be from 1 to "
              + LONGEST_SIDE
              + ".");
    }
    this.width = width;
    this.height = height;
    this.language = language;
    squares = new String[width * height];
  }

  void set(int square, String text) throws BadPuzzleException {
    if (text.isBlank() || text.length() > Answer.MAX_SQUARES || !SafeText.of(text).equals(text)) {
      throw new BadPuzzleException(
          0,
          "The file has no usable answer for row "
              + (square / width + 1)
              + ", column "
              + (square % width + 1)
              + ".");
    }
    squares[square] = language.upper(text.strip());
  }

  void barAfter(int square, Direction direction) {
    barsAfter.add(Map.entry(square, direction));
  }

  boolean isSquare(int square) {
    return square >= 0 && square < squares.length && squares[square] != null;
  }

  private int stride(Direction direction) {
    return direction == Direction.ACROSS ? 1 : width;
  }

  private boolean runsOn(int square, Direction direction) {
    return isSquare(square)
        && isSquare(square + stride(direction))
        && !barsAfter.contains(Map.entry(square, direction))
        && (direction == Direction.DOWN || (square + 1) % width != 0);
  }

  /** Returns whether a run of two or more squares begins here. */
  boolean starts(int square, Direction direction) {
    return runsOn(square, direction) && !runsOn(square - stride(direction), direction);
  }

  /** Counts the squares from here to the next block, bar or edge. */
  int run(int square, Direction direction) {
    int length = 1;
    while (runsOn(square + (length - 1) * stride(direction), direction)) {
      length++;
    }
    return length;
  }

  /** An enumeration that does not describe this entry's own parts is left to the question. */
  void add(Label label, int start, int length, String question, String enumeration)
      throws BadPuzzleException {
    if (length > Answer.MAX_SQUARES) {
      throw new BadPuzzleException(
          0,
          label
              + " has "
              + length
              + " squares. An answer may have "
              + Answer.MAX_SQUARES
              + " at most.");
    }
    List<String> letters =
        IntStream.range(0, length)
            .mapToObj(i -> requireNonNull(squares[start + i * stride(label.direction())]))
            .toList();
    Answer answer = new Answer(letters, Answer.fits(enumeration, length) ? enumeration : null);
    if (entries.put(label, new Entry(label, start / width, start % width, answer, question))
        != null) {
      throw new BadPuzzleException(0, "There are two clues for " + label + ".");
    }
    if (entries.size() > Puzzle.MAX_ENTRIES) {
      throw Row.tooMany(0);
    }
  }

  boolean has(Label label) {
    return entries.containsKey(label);
  }

  Draft finish(Heading heading, Remarks remarks) throws BadPuzzleException {
    if (entries.isEmpty()) {
      throw new BadPuzzleException(0, "The file has no across or down clues.");
    }
    if (Arrays.stream(squares)
        .filter(Objects::nonNull)
        .allMatch(square -> square.equals("?") || square.equals("-"))) {
      throw new BadPuzzleException(0, "The file has no solution, so no guess could be checked.");
    }
    Puzzle puzzle = new Puzzle(heading, language, width, height, List.copyOf(entries.values()));
    Set<Integer> clued = new HashSet<>();
    puzzle
        .entries()
        .forEach(
            entry ->
                IntStream.range(0, entry.length())
                    .forEach(i -> clued.add(puzzle.square(entry, i))));
    long unclued =
        IntStream.range(0, squares.length)
            .filter(square -> isSquare(square) && !clued.contains(square))
            .count();
    if (unclued > 0) {
      remarks.warn(0, "Left out " + unclued + " squares that belong to no clue.");
    }
    puzzle.entries().stream()
        .filter(entry -> entry.question().isEmpty())
        .forEach(entry -> remarks.warn(0, entry.label() + " has no question."));
    return new Draft.Grid(puzzle);
  }
}
