package crossword.server.room;

import static java.util.stream.Collectors.joining;

import crossword.server.journal.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What carries over from one game to its rematch, apart from the players themselves.
 *
 * @param game 1 for the first game, and one more for each rematch
 * @param earlierPoints for each seat, its points in the games before; empty in the first game
 */
record Series(boolean isPrivate, int game, List<Integer> earlierPoints) {

  static Series first(boolean isPrivate) {
    return new Series(isPrivate, 1, List.of());
  }

  static Series of(Change.RoomSaved room) {
    Map<String, String> settings = room.settings();
    String points = settings.get("earlierPoints");
    return new Series(
        settings.containsKey("private"),
        Integer.parseInt(settings.getOrDefault("game", "1")),
        points == null ? List.of() : Stream.of(points.split(",")).map(Integer::valueOf).toList());
  }

  /** Returns the form that the journal keeps. */
  Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    if (isPrivate) {
      settings.put("private", "true");
    }
    if (isRematch()) {
      settings.put("game", String.valueOf(game));
    }
    if (!earlierPoints.isEmpty()) {
      settings.put(
          "earlierPoints", earlierPoints.stream().map(String::valueOf).collect(joining(",")));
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

  /** Returns the rematch after one of its players has dropped out. */
  Series withoutSeat(int seat) {
    List<Integer> points = new ArrayList<>(earlierPoints);
    points.remove(seat - 1);
    return new Series(isPrivate, game, List.copyOf(points));
  }
}
