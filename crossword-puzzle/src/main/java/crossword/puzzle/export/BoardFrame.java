package crossword.puzzle.export;

import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.BoardTemplate;
import crossword.puzzle.Answer;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A puzzle as a BOARD frame. */
public final class BoardFrame {
  /** A template goes when its puzzle does. */
  private static final Map<Puzzle, BoardTemplate> TEMPLATES =
      Collections.synchronizedMap(new WeakHashMap<>());

  private BoardFrame() {}

  /** Returns a quick way to make the boards of a game. All games on one puzzle share it. */
  public static BoardTemplate template(Puzzle puzzle) {
    return TEMPLATES.computeIfAbsent(
        puzzle, first -> new BoardTemplate(FrameJson.write(withAnswers(puzzle))));
  }

  /** Returns the board as players first see it. */
  public static ServerFrame.Board empty(Puzzle puzzle) {
    return of(puzzle, puzzle.markings().given()::contains, entry -> null, entry -> false);
  }

  /** Returns the board with every answer on it, for the puzzle's author. */
  public static ServerFrame.Board withAnswers(Puzzle puzzle) {
    return of(puzzle, square -> true, entry -> null, entry -> false);
  }

  /**
   * Returns a board in play.
   *
   * @param shown whether a square's letter may be seen
   * @param solvedBy the seat that solved the entry with this index, or null
   * @param closed whether hints closed the entry with this index
   */
  public static ServerFrame.Board of(
      Puzzle puzzle,
      IntPredicate shown,
      IntFunction<@Nullable Integer> solvedBy,
      IntPredicate closed) {
    List<ServerFrame.Board.Clue> clues = new ArrayList<>(puzzle.entries().size());
    for (Entry entry : puzzle.entries()) {
      int index = clues.size();
      int letterCount = entry.answer().letterCount();
      clues.add(
          new ServerFrame.Board.Clue(
              entry.label().number(),
              entry.label().direction(),
              entry.row(),
              entry.column(),
              entry.length(),
              entry.question(),
              entry.answer().pattern(),
              solvedBy.apply(index),
              closed.test(index) ? true : null,
              letterCount == entry.length() ? null : letterCount,
              otherLengths(entry, puzzle)));
    }
    Heading heading = puzzle.heading();
    return new ServerFrame.Board(
        heading.title(),
        heading.credit(),
        heading.note(),
        puzzle.width(),
        puzzle.height(),
        puzzle.cells(shown),
        clues,
        puzzle.isRightToLeft() ? true : null,
        circles(puzzle),
        puzzle.accentedLetters().isEmpty() ? null : puzzle.accentedLetters(),
        puzzle.hasDigits() ? true : null);
  }

  /** Returns the lengths of the shorter words that are right too, or null if there is none. */
  private static @Nullable List<Integer> otherLengths(Entry entry, Puzzle puzzle) {
    if (entry.answer().alsoRight().isEmpty()) {
      return null;
    }
    List<Integer> lengths =
        entry.answer().alsoRight().stream()
            .map(form -> Answer.of(form, puzzle.language()).length())
            .filter(length -> length < entry.length())
            .distinct()
            .toList();
    return lengths.isEmpty() ? null : lengths;
  }

  /** Returns the row and the column of each circled square, or null if there is none. */
  private static @Nullable List<List<Integer>> circles(Puzzle puzzle) {
    Set<Integer> circles = puzzle.markings().circles();
    return circles.isEmpty()
        ? null
        : circles.stream()
            .sorted()
            .map(square -> List.of(square / puzzle.width(), square % puzzle.width()))
            .toList();
  }
}
