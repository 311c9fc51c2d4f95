package crossword.puzzle.format;

import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Markings;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.runtime.text.SafeText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid that a .puz or .ipuz file describes, and the entries that are read off it. */
final class AuthoredGrid {
  private static final int LONGEST_SIDE = 255;

  final int width;
  final int height;
  private final Language language;

  /** Null for a block, and empty while a square's answer is not known. */
  private final @Nullable String[] squares;

  private final Set<Integer> circles = new HashSet<>();
  private final Set<Integer> pictures = new HashSet<>();
  private final Map<Integer, String> given = new TreeMap<>();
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

  /** Makes a square whose answer may come later, with its clue. */
  void open(int square) {
    squares[square] = "";
  }

  void set(int square, String text) throws BadPuzzleException {
    if (text.isBlank() || text.length() > Answer.MAX_SQUARES || !SafeText.of(text).equals(text)) {
      throw noAnswer(square);
    }
    squares[square] = language.upper(text.strip());
  }

  private BadPuzzleException noAnswer(int square) {
    return new BadPuzzleException(
        0,
        pictures.contains(square)
            ? "The square at "
                + place(square)
                + " holds a picture in place of a letter, which nobody could type."
            : "The file has no usable answer for " + place(square) + ".");
  }

  private String place(int square) {
    return "row " + (square / width + 1) + ", column " + (square % width + 1);
  }

  List<String> squaresOf(String answer) {
    return Answer.of(answer, language).squares();
  }

  /** Writes as many of these letters as an entry holds, and returns how many that is. */
  int write(Label label, int start, List<String> letters) throws BadPuzzleException {
    int count = Math.min(letters.size(), run(start, label.direction()));
    for (int i = 0; i < count; i++) {
      int square = start + i * stride(label.direction());
      if (!"".equals(squares[square]) && !letters.get(i).equals(squares[square])) {
        throw new BadPuzzleException(
            0,
            "The answer to "
                + label
                + " and the one that crosses it disagree at "
                + place(square)
                + ".");
      }
      set(square, letters.get(i));
    }
    return count;
  }

  void picture(int square) {
    pictures.add(square);
  }

  void circle(int square) {
    circles.add(square);
  }

  void give(int square, String letter) {
    given.put(square, language.upper(letter.strip()));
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

  /** Returns the squares at which a run begins, in reading order. */
  List<Integer> starts() {
    return IntStream.range(0, squares.length)
        .filter(square -> starts(square, Direction.ACROSS) || starts(square, Direction.DOWN))
        .boxed()
        .toList();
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
  void add(
      Label label,
      int start,
      int length,
      String question,
      String enumeration,
      List<String> alsoRight)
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
    List<String> letters = new ArrayList<>();
    for (int square = start; letters.size() < length; square += stride(label.direction())) {
      String letter = squares[square];
      if (letter == null || letter.isEmpty()) {
        throw noAnswer(square);
      }
      letters.add(letter);
    }
    Answer answer =
        new Answer(
            List.copyOf(letters), Answer.fits(enumeration, length) ? enumeration : null, alsoRight);
    if (entries.put(label, new Entry(label, start / width, start % width, answer, question))
        != null) {
      throw new BadPuzzleException(0, "There are two clues for " + label + ".");
    }
    if (entries.size() > Puzzle.MAX_ENTRIES) {
      throw new BadPuzzleException(
          0, "A puzzle may have " + Puzzle.MAX_ENTRIES + " entries at most.");
    }
  }

  boolean has(Label label) {
    return entries.containsKey(label);
  }

  Draft.Grid finish(Heading heading, Remarks remarks) throws BadPuzzleException {
    if (entries.isEmpty()) {
      throw new BadPuzzleException(0, "The file has no across or down clue with a number.");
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
    if (!pictures.isEmpty()) {
      remarks.warn(0, "Left out the pictures in the squares.");
    }
    circles.retainAll(clued);
    return new Draft.Grid(
        new Puzzle(
            heading,
            language,
            width,
            height,
            puzzle.entries(),
            new Markings(circles, givenAmong(clued, remarks))));
  }

  private Set<Integer> givenAmong(Set<Integer> clued, Remarks remarks) {
    Set<Integer> shown = new HashSet<>();
    given.forEach(
        (square, letter) -> {
          if (!letter.equals(squares[square])) {
            remarks.warn(
                0,
                "Left out the letter given at " + place(square) + ": it is not the answer there.");
          } else if (clued.contains(square)) {
            shown.add(square);
          }
        });
    return shown;
  }
}
