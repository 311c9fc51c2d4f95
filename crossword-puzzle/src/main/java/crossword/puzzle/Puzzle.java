package crossword.puzzle;

import static java.util.stream.Collectors.joining;

import crossword.protocol.Direction;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A finished crossword: every entry at its place, with its answer. */
public final class Puzzle {
  public static final int MAX_ENTRIES = 1_000;

  private final Heading heading;
  private final Language language;
  private final int width;
  private final int height;
  private final List<Entry> entries;
  private final Markings markings;
  private final boolean rightToLeft;
  private final String accentedLetters;
  private final boolean hasDigits;

  /** The {@link #sortKey} of each entry. */
  private final long[] sortKeys;

  private final @Nullable String[] letters;

  /** The squares from which an entry runs on to the next. */
  private final BitSet joinedAcross = new BitSet();

  private final BitSet joinedDown = new BitSet();

  public Puzzle(Heading heading, Language language, int width, int height, List<Entry> entries) {
    this(heading, language, width, height, entries, Markings.NONE);
  }

  public Puzzle(
      Heading heading,
      Language language,
      int width,
      int height,
      List<Entry> entries,
      Markings markings) {
    this.markings = markings;
    this.heading = heading;
    this.language = language;
    this.width = width;
    this.height = height;
    this.entries = entries.stream().sorted(Comparator.comparing(Entry::label)).toList();
    this.sortKeys = this.entries.stream().mapToLong(entry -> sortKey(entry.label())).toArray();
    this.letters = new String[width * height];
    for (Entry entry : this.entries) {
      for (int i = 0; i < entry.length(); i++) {
        letters[square(entry, i)] = entry.answer().squares().get(i);
        (entry.label().direction() == Direction.ACROSS ? joinedAcross : joinedDown)
            .set(square(entry, i), i + 1 < entry.length());
      }
    }
    rightToLeft =
        Arrays.stream(letters).filter(Objects::nonNull).mapToInt(Puzzle::leftwardVote).sum() > 0;
    hasDigits =
        Arrays.stream(letters)
            .filter(Objects::nonNull)
            .flatMapToInt(String::codePoints)
            .anyMatch(Character::isDigit);
    accentedLetters =
        Arrays.stream(letters)
            .filter(Objects::nonNull)
            .filter(Puzzle::isAccented)
            .map(letter -> letter.equals("İ") ? letter : letter.toLowerCase(Locale.ROOT))
            .distinct()
            .sorted()
            .collect(joining());
  }

  private static boolean isAccented(String square) {
    return square.length() == 1
        && square.charAt(0) > 0x7F
        && Normalizer.normalize(square, Normalizer.Form.NFD)
            .matches("\\p{IsLatin}\\p{M}*|\\p{IsGreek}\\p{M}+");
  }

  /** Returns the letters of the answers that a player's keyboard may lack. */
  public String accentedLetters() {
    return accentedLetters;
  }

  public boolean hasDigits() {
    return hasDigits;
  }

  private static int leftwardVote(String square) {
    return switch (square.isEmpty()
        ? Character.DIRECTIONALITY_UNDEFINED
        : Character.getDirectionality(square.codePointAt(0))) {
      case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC ->
          1;
      case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> -1;
      default -> 0;
    };
  }

  /**
   * Returns whether most letters are of a script such as Hebrew. Column 0 is then drawn at the
   * right.
   */
  public boolean isRightToLeft() {
    return rightToLeft;
  }

  public Markings markings() {
    return markings;
  }

  public Heading heading() {
    return heading;
  }

  public Language language() {
    return language;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the entries: across, then down, each by number. */
  public List<Entry> entries() {
    return entries;
  }

  /** Returns an entry's place in {@link #entries()}, or -1. */
  public int indexOf(Label label) {
    return Math.max(-1, Arrays.binarySearch(sortKeys, sortKey(label)));
  }

  private static long sortKey(Label label) {
    return (label.direction() == Direction.ACROSS ? 0 : 1L << 32) + label.number();
  }

  /** Numbers the squares in reading order, and returns the number of an entry's i-th. */
  public int square(Entry entry, int i) {
    return entry.rowOf(i) * width + entry.columnOf(i);
  }

  /** Returns the grid row by row: null for no square, and empty for one that is not shown. */
  public List<List<@Nullable String>> cells(IntPredicate shown) {
    List<List<@Nullable String>> rows = new ArrayList<>(height);
    for (int row = 0; row < height; row++) {
      List<@Nullable String> cells = new ArrayList<>(width);
      for (int square = row * width; square < (row + 1) * width; square++) {
        cells.add(letters[square] == null || shown.test(square) ? letters[square] : "");
      }
      rows.add(cells);
    }
    return rows;
  }

  /** Counts the squares that belong to two entries. */
  public int crossings() {
    return entries.stream().mapToInt(Entry::length).sum()
        - (int) Arrays.stream(letters).filter(Objects::nonNull).count();
  }

  /** Returns whether this square touches the next in that direction with no entry joining them. */
  public boolean barAfter(int row, int column, Direction direction) {
    boolean across = direction == Direction.ACROSS;
    return isSquare(row, column)
        && isSquare(across ? row : row + 1, across ? column + 1 : column)
        && !(across ? joinedAcross : joinedDown).get(row * width + column);
  }

  /** Returns whether a square has a bar on any side. */
  public boolean touchesAnother(int row, int column) {
    return barAfter(row, column, Direction.ACROSS)
        || barAfter(row, column - 1, Direction.ACROSS)
        || barAfter(row, column, Direction.DOWN)
        || barAfter(row - 1, column, Direction.DOWN);
  }

  private boolean isSquare(int row, int column) {
    return row >= 0
        && column >= 0
        && row < height
        && column < width
        && letters[row * width + column] != null;
  }

  public Puzzle withTitle(String title) {
    return new Puzzle(
        new Heading(title, heading.credit(), heading.note()),
        language,
        width,
        height,
        entries,
        markings);
  }

  /** Returns the same board, with its numbers in reading order. */
  public Puzzle renumbered() {
    List<Integer> starts = numbers().keySet().stream().sorted().toList();
    List<Entry> inOrder =
        entries.stream()
            .map(
                entry ->
                    new Entry(
                        new Label(1 + starts.indexOf(square(entry, 0)), entry.label().direction()),
                        entry.row(),
                        entry.column(),
                        entry.answer(),
                        entry.question()))
            .toList();
    return new Puzzle(heading, language, width, height, inOrder, markings);
  }

  /** Returns the number that stands in each numbered square. */
  public Map<Integer, Integer> numbers() {
    Map<Integer, Integer> numbers = new HashMap<>();
    entries.forEach(entry -> numbers.put(square(entry, 0), entry.label().number()));
    return numbers;
  }
}
