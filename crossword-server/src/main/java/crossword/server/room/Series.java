package crossword.server.room;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.Puzzle;
import crossword.puzzle.library.PuzzlePicker;
import crossword.server.journal.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What carries over from one game to its rematch, apart from the players themselves.
 *
 * @param game 1 for the first game, and one more for each rematch
 * @param earlierPoints for each seat, its points in the games before; empty in the first game
 * @param playedPuzzles the fingerprints of those games' puzzles, oldest first
 */
record Series(
    boolean isPrivate, int game, List<Integer> earlierPoints, List<Integer> playedPuzzles) {
  private static final int PUZZLES_REMEMBERED = 50;

  static Series first(boolean isPrivate) {
    return new Series(isPrivate, 1, List.of(), List.of());
  }

  static Series of(Change.RoomSaved room) {
    Map<String, String> settings = room.settings();

    return new Series(
        settings.containsKey("private"),
        Integer.parseInt(settings.getOrDefault("game", "1")),
        numbers(settings.get("earlierPoints")),
        numbers(settings.get("playedPuzzles")));
  }

  private static List<Integer> numbers(@Nullable String text) {
    return text == null || text.isEmpty()
        ? List.of()
        : Stream.of(text.split(",")).map(Integer::valueOf).toList();
  }

  private static String text(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(joining(","));
  }

  /** Returns the form that the journal keeps. */
  Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    if (isPrivate) {
      settings.put("private", "true");
    }
    if (isRematch()) {
      settings.put("game", String.valueOf(game));
      settings.put("earlierPoints", text(earlierPoints));
      settings.put("playedPuzzles", text(playedPuzzles));
    }
    return settings;
  }

  boolean isRematch() {
    return game > 1;
  }

  /** Returns a seat's points in all the games, given its points in this one. */
  int total(int seat, int points) {
    return points + (isRematch() ? earlierPoints.get(seat - 1) : 0);
  }

  /** Returns the rematch of this game, whose puzzle that was, for seats with these totals. */
  Series next(Puzzle puzzle, List<Integer> totals) {
    List<Integer> played = new ArrayList<>(playedPuzzles);
    played.add(PuzzlePicker.fingerprint(puzzle));
    return new Series(
        isPrivate,
        game + 1,
        totals,
        List.copyOf(
            played.subList(Math.max(0, played.size() - PUZZLES_REMEMBERED), played.size())));
  }

  /** Returns the rematch after one of its players has dropped out. */
  Series withoutSeat(int seat) {
    List<Integer> points = new ArrayList<>(earlierPoints);
    points.remove(seat - 1);
    return new Series(isPrivate, game, List.copyOf(points), playedPuzzles);
  }
}
