package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One puzzle played by a hosted room: who sits at which table. */
final class Round {
  private static final int TABLE_SEATS = 3;
  private static final List<String> TEAMS =
      List.of("Red team", "Blue team", "Green team", "Yellow team", "Purple team", "Orange team");

  final Mode mode;
  final List<Match> matches = new ArrayList<>();
  private final Map<Player, Match> places = new HashMap<>();
  private final HostedRoom room;
  private final Change.GameSaved pattern;

  /** Each game of the round has the number, puzzle and timer of {@code pattern}. */
  Round(HostedRoom room, Mode mode, Change.GameSaved pattern) {
    this.room = room;
    this.mode = mode;
    this.pattern = pattern;
  }

  /** Deals the players out like cards, so that tables and teams differ in size by one at most. */
  void deal(List<Player> players, int teams) {
    int count =
        mode == Mode.TEAMS
            ? teams
            : mode == Mode.RACE ? players.size() : (players.size() + TABLE_SEATS - 1) / TABLE_SEATS;
    List<List<Player>> groups = Stream.<List<Player>>generate(ArrayList::new).limit(count).toList();
    IntStream.range(0, players.size()).forEach(i -> groups.get(i % count).add(players.get(i)));
    if (mode == Mode.TEAMS) {
      open(
          IntStream.range(0, count)
              .mapToObj(i -> new Table.Seat(TEAMS.get(i), groups.get(i)))
              .toList());
    } else {
      groups.forEach(group -> open(group.stream().map(Table.Seat::of).toList()));
    }
  }

  private Match open(List<Table.Seat> seats) {
    Table table = new Table(room.outbox);
    table.seats.addAll(seats);
    return add(
        table,
        new KeptRoom.KeptGame(
            new Change.GameSaved(
                room.rooms.house.journal().nextId(),
                room.id,
                pattern.round(),
                pattern.puzzle(),
                table.names(),
                pattern.turnSeconds(),
                room.now()),
            null,
            List.of()));
  }

  private Match add(Table table, KeptRoom.KeptGame game) {
    Match match = new Match(room, table, game);
    matches.add(match);
    table.seats.forEach(seat -> seat.members().forEach(member -> places.put(member, match)));
    return match;
  }

  void restore(KeptRoom.KeptGame game, Map<Player, Change.Member> players) {
    Table table = new Table(room.outbox);
    for (String name : game.game().seats()) {
      List<Player> members = new ArrayList<>(players.keySet());
      members.removeIf(
          player ->
              requireNonNull(players.get(player)).game() != game.game().id()
                  || requireNonNull(players.get(player)).seat() != table.seats.size() + 1);
      table.seats.add(new Table.Seat(mode == Mode.TEAMS ? name : null, members));
    }
    add(table, game);
  }

  /** Seats a latecomer: in the smallest team, at a table with a free seat, or at a new one. */
  Match seat(Player player) {
    Optional<Match> free =
        matches.stream()
            .filter(
                match ->
                    mode == Mode.TEAMS
                        || (mode == Mode.TABLES
                            && match.running()
                            && match.table.seats.size() < TABLE_SEATS))
            .findFirst();
    if (free.isEmpty()) {
      return open(List.of(Table.Seat.of(player)));
    }
    List<Table.Seat> seats = free.get().table.seats;
    if (mode == Mode.TEAMS) {
      Collections.min(
              seats,
              Comparator.comparingLong(
                  team -> team.members().stream().filter(member -> !member.left).count()))
          .members()
          .add(player);
    } else {
      seats.add(Table.Seat.of(player));
    }
    places.put(player, free.get());
    return free.get();
  }

  @Nullable Match of(@Nullable Player player) {
    return places.get(player);
  }

  boolean running() {
    return matches.stream().anyMatch(Match::running);
  }

  Tally tally() {
    return new Tally(mode, pattern.puzzle(), matches);
  }
}
