package crossword.server.journal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.server.game.Game;
import crossword.server.game.Move;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Past games as tables, each with a header row. */
public final class Results {
  private Results() {}

  /** A row for each player. In a team, that is each member who moved. */
  public static List<List<Object>> byPlayer(List<KeptRoom> rooms) {
    Set<Long> outraced = rooms.stream().flatMap(Results::outraced).collect(Collectors.toSet());
    return table(
        rooms,
        List.of("seat", "player", "correct", "wrong", "hints", "winner", "ended"),
        game -> {
          Game end = game.replay();
          boolean contends = game.endedAt() != null && !outraced.contains(game.game().id());
          List<Integer> winners =
              end.winners().stream().filter(seat -> contends && end.points(seat) > 0).toList();
          List<List<Object>> rows = new ArrayList<>();
          for (int i = 1; i <= game.game().seats().size(); i++) {
            int seat = i;
            String name = game.game().seats().get(seat - 1);
            Map<String, List<Change.TurnEnded>> movers =
                game.turns().stream()
                    .filter(turn -> turn.seat() == seat && turn.move() != null)
                    .collect(
                        Collectors.groupingBy(
                            Change.TurnEnded::by, TreeMap::new, Collectors.toList()));
            (movers.isEmpty() ? Map.of(name, List.<Change.TurnEnded>of()) : movers)
                .forEach(
                    (player, turns) ->
                        rows.add(
                            List.of(
                                name,
                                player,
                                count(turns, "correct"),
                                count(turns, "wrong"),
                                count(turns, "hint"),
                                winners.contains(seat) ? "yes" : "no",
                                game.endedAt() != null ? "yes" : "no")));
          }
          return rows;
        });
  }

  /**
   * In a race everyone has a game of their own. Returns those that another of the same round beat.
   */
  private static Stream<Long> outraced(KeptRoom room) {
    Comparator<KeptRoom.KeptGame> order =
        Comparator.comparing(game -> Standing.of(1, game.turns(), game.game().startedAt()));
    return room.games().stream()
        .collect(Collectors.groupingBy(game -> game.game().round()))
        .values()
        .stream()
        .filter(round -> round.stream().allMatch(game -> game.game().seats().size() == 1))
        .flatMap(
            round -> {
              KeptRoom.KeptGame best = Collections.min(round, order);
              return round.stream()
                  .filter(game -> order.compare(game, best) > 0)
                  .map(game -> game.game().id());
            });
  }

  /** A row for each guess and hint. */
  public static List<List<Object>> byGuess(List<KeptRoom> rooms) {
    return table(
        rooms,
        List.of("turn", "time", "player", "entry", "question", "answer", "guess", "result"),
        game -> {
          Puzzle puzzle = game.game().puzzle();
          return game.turns().stream()
              .filter(turn -> turn.move() != null)
              .map(
                  turn -> {
                    Entry entry =
                        puzzle.entries().get(puzzle.indexOf(requireNonNull(turn.move()).label()));
                    return List.<Object>of(
                        turn.turn(),
                        time(turn.at()),
                        turn.by(),
                        entry.label().toString(),
                        entry.question(),
                        entry.answer().text(),
                        turn.move() instanceof Move.Guess guess ? guess.text() : "",
                        turn.verdict());
                  })
              .toList();
        });
  }

  /** One line for each game. */
  public static List<String> summary(List<KeptRoom> rooms) {
    return rooms.stream()
        .flatMap(
            room ->
                room.games().stream()
                    .map(
                        game -> {
                          Game end = game.replay();
                          List<String> seats = game.game().seats();
                          return time(game.game().startedAt())
                              + "  "
                              + room.room().code()
                              + "  "
                              + IntStream.range(0, seats.size())
                                  .mapToObj(i -> seats.get(i) + " " + end.points(i + 1))
                                  .collect(joining(", "))
                              + (game.endedAt() == null ? "  (unfinished)" : "");
                        }))
        .sorted()
        .toList();
  }

  private static List<List<Object>> table(
      List<KeptRoom> rooms,
      List<Object> columns,
      Function<KeptRoom.KeptGame, List<List<Object>>> rowsOf) {
    List<List<Object>> table = new ArrayList<>();
    table.add(
        Stream.concat(Stream.of("game", "room", "round", "started", "title"), columns.stream())
            .toList());
    for (KeptRoom room :
        rooms.stream().sorted(Comparator.comparingLong(each -> each.room().id())).toList()) {
      for (KeptRoom.KeptGame kept : room.games()) {
        Change.GameSaved game = kept.game();
        List<Object> start =
            List.of(
                game.id(),
                room.room().code(),
                game.round(),
                time(game.startedAt()),
                requireNonNullElse(game.puzzle().heading().title(), ""));
        rowsOf
            .apply(kept)
            .forEach(row -> table.add(Stream.concat(start.stream(), row.stream()).toList()));
      }
    }
    return table;
  }

  private static long count(List<Change.TurnEnded> turns, String verdict) {
    return turns.stream().filter(turn -> turn.verdict().equals(verdict)).count();
  }

  private static String time(long millis) {
    return Instant.ofEpochSecond(millis / 1000).toString();
  }
}
