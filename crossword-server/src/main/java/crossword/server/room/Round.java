package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import crossword.server.puzzle.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import static java.util.Objects.requireNonNull;
/** One puzzle played by a hosted room: who sits at which table, and how they stand. */
final class Round {
  private static final int TABLE_SEATS = 3;
  private static final List<String> TEAMS = List.of("Red team", "Blue team", "Green team", "Yellow team", "Purple team", "Orange team");

  /** A line of the standings, and the players whose line it is. */
  record Ranked(ServerFrame.Standings.Line line, List<Player> members) {}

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
    int count = mode == Mode.TEAMS ? teams : mode == Mode.RACE ? players.size() : (players.size() + TABLE_SEATS - 1) / TABLE_SEATS;
    List<List<Player>> groups = Stream.<List<Player>>generate(ArrayList::new).limit(count).toList();
    IntStream.range(0, players.size()).forEach(i -> groups.get(i % count).add(players.get(i)));
    if (mode == Mode.TEAMS) {
      open(IntStream.range(0, count).mapToObj(i -> new Table.Seat(TEAMS.get(i), groups.get(i))).toList());
    } else {
      groups.forEach(group -> open(group.stream().map(Table.Seat::of).toList()));
    }
  }

  private Match open(List<Table.Seat> seats) {
    Table table = new Table(room.outbox);
    table.seats.addAll(seats);
    return add(table, new KeptRoom.KeptGame(new Change.GameSaved(room.rooms.house.journal().nextId(), room.id, pattern.round(), pattern.puzzle(), table.names(), pattern.turnSeconds(), room.now()), null, List.of()));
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
      members.removeIf(player -> requireNonNull(players.get(player)).game() != game.game().id() || requireNonNull(players.get(player)).seat() != table.seats.size() + 1);
      table.seats.add(new Table.Seat(mode == Mode.TEAMS ? name : null, members));
    }
    add(table, game);
  }

  /** Seats a latecomer: in the smallest team, at a table with a free seat, or at a new one. */
  Match seat(Player player) {
    Optional<Match> free = matches.stream().filter(match -> mode == Mode.TEAMS || (mode == Mode.TABLES && match.running() && match.table.seats.size() < TABLE_SEATS)).findFirst();
    if (free.isEmpty()) {
      return open(List.of(Table.Seat.of(player)));
    }
    List<Table.Seat> seats = free.get().table.seats;
    if (mode == Mode.TEAMS) {
      Collections.min(seats, Comparator.comparingLong(team -> team.members().stream().filter(member -> !member.left).count())).members().add(player);
    } else {
      seats.add(Table.Seat.of(player));
    }
    places.put(player, free.get());
    return free.get();
  }

  @Nullable Match of(@Nullable Player player) { return places.get(player); }

  boolean running() { return matches.stream().anyMatch(Match::running); }

  /** Ranks by points and, in a race, then by fewest hints and by time. Those who have left are not shown. */
  List<Ranked> standings() {
    record Score(Match match, int seat, int points, int hints, long time) {}
    Comparator<Score> byPoints = Comparator.comparingInt(score -> -score.points());
    Comparator<Score> order = mode == Mode.RACE ? byPoints.thenComparingInt(Score::hints).thenComparingLong(Score::time) : byPoints;
    List<Score> scores = matches.stream().flatMap(match -> IntStream.rangeClosed(1, match.table.seats.size()).filter(match::occupied)
        .mapToObj(seat -> new Score(match, seat, match.coordinator.game().points(seat), match.hints(seat), match.time(seat)))).sorted(order).toList();
    List<Ranked> ranked = new ArrayList<>();
    for (int i = 0; i < scores.size(); i++) {
      Score score = scores.get(i);
      int rank = i > 0 && order.compare(scores.get(i - 1), score) == 0 ? ranked.get(i - 1).line().rank() : i + 1;
      ranked.add(new Ranked(new ServerFrame.Standings.Line(rank, score.match().table.name(score.seat()), score.points(), score.hints(), (int) (score.time() / 1000)), score.match().table.seats.get(score.seat() - 1).members()));
    }
    return ranked;
  }

  /** Lists the questions that fewest tables solved first, and among those the most missed. */
  List<HostView.Difficulty> hardest() {
    Map<List<Object>, Long> counts = matches.stream().flatMap(match -> match.moves.stream()).filter(turn -> turn.move() != null)
        .collect(Collectors.groupingBy(turn -> List.of(requireNonNull(turn.move()).label(), turn.verdict()), Collectors.counting()));
    ToIntBiFunction<Entry, String> count = (entry, verdict) -> counts.getOrDefault(List.of(entry.label(), verdict), 0L).intValue();
    return pattern.puzzle().entries().stream().map(entry -> new HostView.Difficulty(entry.label().toString(), entry.question(), count.applyAsInt(entry, "wrong"), count.applyAsInt(entry, "hint"), count.applyAsInt(entry, "correct"), matches.size()))
        .sorted(Comparator.comparingInt(HostView.Difficulty::solved).thenComparingInt(each -> -each.wrong() - each.hints())).toList();
  }
}
