package crossword.testkit.tap;

import crossword.protocol.BadFrameException;
import crossword.protocol.Direction;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Answer;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Markings;
import crossword.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a puzzle from the first board in a recording. A server picks its puzzle at random, so a
 * replay needs the one that was played.
 */
final class SeenPuzzle {
  private static final String NEVER_SHOWN = "X";
  private static final String NEVER_SHOWN_RIGHT_TO_LEFT = "א";

  private SeenPuzzle() {}

  static Optional<Puzzle> in(List<Happening> messages) {
    ServerFrame.Board board = null;
    Map<List<Integer>, String> letters = new HashMap<>();
    for (Happening message : messages) {
      ServerFrame frame = message.from() == End.SERVER ? frameOf(message) : null;
      if (frame instanceof ServerFrame.Board later) {
        if (board != null && !questions(board).equals(questions(later))) {
          break;
        }
        board = board == null ? later : board;
      } else if (board != null
          && frame instanceof ServerFrame.Result result
          && result.letters() != null) {
        fill(board, new Label(result.number(), result.direction()), result.letters(), letters);
      } else if (board != null && frame instanceof ServerFrame.Reveal hint) {
        fill(board, new Label(hint.number(), hint.direction()), hint.letters(), letters);
      }
    }
    return Optional.ofNullable(board)
        .filter(SeenPuzzle::isSound)
        .map(seen -> puzzle(seen, letters));
  }

  private static @Nullable ServerFrame frameOf(Happening message) {
    try {
      return message.kind() == Happening.Kind.MESSAGE
          ? FrameJson.readServerFrame(message.bytes()).orElse(null)
          : null;
    } catch (BadFrameException anotherProtocol) {
      return null;
    }
  }

  private static List<String> questions(ServerFrame.Board board) {
    return board.entries().stream().map(ServerFrame.Board.Clue::question).toList();
  }

  /** The server may be a student's, and its board wrong. */
  private static boolean isSound(ServerFrame.Board board) {
    return board.height() == board.cells().size()
        && board.cells().stream().allMatch(row -> row.size() == board.width())
        && board.entries().stream()
            .allMatch(
                clue ->
                    clue.length() > 0
                        && clue.length() <= Answer.MAX_SQUARES
                        && squares(clue).stream()
                            .allMatch(
                                at ->
                                    at.get(0) >= 0
                                        && at.get(0) < board.height()
                                        && at.get(1) >= 0
                                        && at.get(1) < board.width()));
  }

  /** Returns the row and the column of each square of an entry. */
  private static List<List<Integer>> squares(ServerFrame.Board.Clue clue) {
    int down = clue.direction() == Direction.DOWN ? 1 : 0;
    return IntStream.range(0, clue.length())
        .mapToObj(i -> List.of(clue.row() + i * down, clue.column() + i * (1 - down)))
        .toList();
  }

  private static void fill(
      ServerFrame.Board board,
      Label label,
      List<String> shown,
      Map<List<Integer>, String> letters) {
    for (ServerFrame.Board.Clue clue : board.entries()) {
      if (label.equals(new Label(clue.number(), clue.direction()))
          && shown.size() == clue.length()) {
        for (int i = 0; i < shown.size(); i++) {
          if (!shown.get(i).isEmpty()) {
            letters.put(squares(clue).get(i), shown.get(i));
          }
        }
      }
    }
  }

  private static Puzzle puzzle(ServerFrame.Board board, Map<List<Integer>, String> letters) {
    String filler = board.mirrored() ? NEVER_SHOWN_RIGHT_TO_LEFT : NEVER_SHOWN;
    Set<Integer> given = new HashSet<>();
    for (int square = 0; square < board.width() * board.height(); square++) {
      List<Integer> at = List.of(square / board.width(), square % board.width());
      String letter = board.cells().get(at.get(0)).get(at.get(1));
      if (letter != null && !letter.isEmpty()) {
        letters.put(at, letter);
        given.add(square);
      }
    }
    Set<Integer> circles =
        Stream.ofNullable(board.circles())
            .flatMap(List::stream)
            .filter(at -> at.size() == 2)
            .map(at -> at.get(0) * board.width() + at.get(1))
            .collect(Collectors.toSet());
    List<Entry> entries = new ArrayList<>();
    for (ServerFrame.Board.Clue clue : board.entries()) {
      Answer answer =
          new Answer(
              squares(clue).stream().map(at -> letters.getOrDefault(at, filler)).toList(),
              clue.pattern());
      entries.add(
          new Entry(
              new Label(clue.number(), clue.direction()),
              clue.row(),
              clue.column(),
              answer,
              clue.question()));
    }
    return new Puzzle(
        new Heading(board.title(), board.credit(), board.note()),
        Language.NONE,
        board.width(),
        board.height(),
        entries,
        new Markings(circles, given));
  }
}
