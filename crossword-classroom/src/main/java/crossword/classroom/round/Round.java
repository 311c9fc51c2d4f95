package crossword.classroom.round;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import crossword.puzzle.Puzzle;
import crossword.server.game.Rules;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredPlayer;
import crossword.server.journal.StoredSeat;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import crossword.server.seat.RoomTimer;
import crossword.server.seat.Table;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One puzzle played by a class: its matches, and which player is in which. */
public final class Round {
  /**
   * Players who leave keep their seats, so coming and going under ever new names would make a round
   * grow without end. Past this many, a newcomer waits for the next round.
   */
  private static final int MAX_SEATED = 400;

  private final RoundContext room;
  private final long roomId;
  private final int number;
  private final Puzzle puzzle;
  private final RoundSettings settings;
  private final Rules rules;
  private final Seating seating;
  private final Map<Table, Match> matches = new LinkedHashMap<>();
  private final Map<Player, Match> matchByPlayer = new HashMap<>();
  private final RoundClock clock;
  private final Absences absences;

  /** A latecomer's time counts from here too. */
  private long startedAt;

  private boolean hintsAllowed;
  private boolean paused;

  public Round(RoundContext room, long roomId, int number, Puzzle puzzle, RoundSettings settings) {
    this(
        room, roomId, number, puzzle, settings, new Rules(/* graded= */ true, settings.rotating()));
  }

  private Round(
      RoundContext room,
      long roomId,
      int number,
      Puzzle puzzle,
      RoundSettings settings,
      Rules rules) {
    this.rules = rules;
    this.room = room;
    this.roomId = roomId;
    this.number = number;
    this.puzzle = puzzle;
    this.settings = settings;
    seating = settings.seating();
    hintsAllowed = settings.hints();
    clock = new RoundClock(room.loop(), this::end);
    absences = new Absences(room.loop(), this::end);
  }

  /** Takes up a stored round. {@code players} has the room's players, with where each one sat. */
  public static Round restore(
      RoundContext room,
      List<StoredGame> games,
      Map<Player, StoredPlayer> players,
      RoundSettings current,
      boolean paused) {
    Change.GameSaved first = games.get(0).saved();
    RoundSettings settings =
        current
            .withMode(Mode.parse(requireNonNull(first.mode())))
            .withTurnSeconds(first.turnSeconds());
    Round round =
        new Round(room, first.room(), first.round(), first.puzzle(), settings, first.rules());
    round.paused = paused;
    round.startedAt = first.startedAt();
    games.forEach(game -> round.add(round.restoreTable(game.saved(), players), game, games.size()));
    round.matches().forEach(match -> match.start(paused));
    return round;
  }

  private Table restoreTable(Change.GameSaved game, Map<Player, StoredPlayer> players) {
    Table table = seating.sharesOneBoard() ? new TeamTable() : new Table();
    for (StoredSeat seat : game.seats()) {
      List<Player> members =
          players.entrySet().stream()
              .filter(
                  sat ->
                      sat.getValue().game() == game.id()
                          && sat.getValue().seat() == table.size() + 1)
              .map(Map.Entry::getKey)
              .toList();
      if (table instanceof TeamTable teams) {
        teams.addTeam(seat.name(), members);
      } else {
        table.addSeat(members.get(0));
      }
    }
    return table;
  }

  /** Where teams share a board, the one after the first {@code teamsPassed} opens, going round. */
  public void start(List<List<Player>> groups, Collection<Connection> spectators, int teamsPassed) {
    startedAt = room.loop().now();
    List<Table> tables = seating.seatAll(groups);
    tables.forEach(
        table ->
            addNew(
                table,
                tables.size(),
                seating.sharesOneBoard() ? teamsPassed % table.size() + 1 : 1));
    sharedMatch().ifPresent(match -> spectators.forEach(match.table()::addSpectator));
    matches().forEach(match -> match.start(false));
    setMinutes(settings.minutes());
    presenceChanged();
  }

  private Match addNew(Table table, int tables, int firstSeat) {
    Change.GameSaved game =
        new Change.GameSaved(
            room.newId().getAsLong(),
            roomId,
            number,
            settings.mode().toString(),
            puzzle,
            table.storedSeats(),
            settings.mode() == Mode.TOGETHER ? 0 : settings.turnSeconds(),
            startedAt,
            rules,
            firstSeat);
    room.outbox().commit(game);
    return add(table, StoredGame.fresh(game), tables);
  }

  private Match add(Table table, StoredGame game, int tables) {
    String team = Ranking.ranksTables(game, tables) ? TeamNames.of(matches.size()) : null;
    Match match = new Match(room, table, game, team, this::matchEnded);
    match.allowHints(hintsAllowed);
    matches.put(table, match);
    table.players().forEach(player -> matchByPlayer.put(player, match));
    return match;
  }

  /**
   * Seats a newcomer and shows them their game. Returns false if they must wait for the next round.
   */
  public boolean seatLatecomer(Player player, Connection connection) {
    if (!isRunning() || matchByPlayer.size() >= MAX_SEATED) {
      return false;
    }
    Optional<Table> joined =
        seating.seatLatecomer(player, matches().filter(Match::isRunning).map(Match::table));
    if (joined.isEmpty()) {
      addNew(Table.of(List.of(player)), matches.size() + 1, /* firstSeat= */ 1).start(paused);
      return true;
    }
    Match match = requireNonNull(matches.get(joined.get()));
    matchByPlayer.put(player, match);
    match.setStatus(player, StoredSeat.Status.PLAYED);
    if (!seating.sharesOneBoard()) {
      // The others hear at once, so that no PROMPT names a seat that they do not know.
      match.sendLobby(
          match.table().audience().stream().filter(other -> !other.equals(connection)).toList());
    }
    match.welcome(connection);
    return true;
  }

  /** A player has lost their connection or left. Leaving after the end changes no result. */
  public void playerGone(Player player) {
    Match match = matchByPlayer.get(player);
    if (match != null) {
      if (player.hasLeft() && isRunning()) {
        match.setStatus(player, StoredSeat.Status.LEFT);
      }
      match.playerGone();
    }
  }

  /** A removal after the end changes no result. */
  public void playerRemoved(Player player) {
    Match match = matchByPlayer.get(player);
    if (match != null && isRunning()) {
      match.setStatus(player, StoredSeat.Status.REMOVED);
      match.playerGone();
    }
  }

  /** The host has undone a removal. Until the player joins again, they count as having left. */
  public void playerReadmitted(Player player) {
    matchOf(player)
        .filter(match -> isRunning())
        .ifPresent(match -> match.setStatus(player, StoredSeat.Status.LEFT));
  }

  /** A player who had left is back in their seat. It still says "left" if they missed its end. */
  public void playerRejoined(Player player) {
    Match match = matchByPlayer.get(player);
    if (match != null && (match.isRunning() || (isRunning() && finishedAlone(match)))) {
      match.setStatus(player, StoredSeat.Status.PLAYED);
    }
  }

  private static boolean finishedAlone(Match match) {
    return match.table().players().count() == 1 && match.game().progress().isComplete();
  }

  public void setPaused(boolean wanted) {
    paused = wanted;
    matches().map(Match::game).forEach(wanted ? RunningGame::pause : RunningGame::resume);
    setTimeLeft(clock.timeLeft().orElse(null));
    presenceChanged();
  }

  /** Gives the round this long from now, or with 0 no limit. */
  public void setMinutes(int minutes) {
    setTimeLeft(minutes == 0 ? null : Duration.ofMinutes(minutes));
  }

  public void setTimeLeft(@Nullable Duration time) {
    clock.set(isRunning() ? time : null);
    if (!paused) {
      clock.run();
    }
    room.standingsChanged().run();
  }

  /** Returns nothing if the round has no clock, or is over. */
  public Optional<Duration> timeLeft() {
    return clock.timeLeft();
  }

  public @Nullable Integer secondsLeft() {
    return timeLeft().map(RoomTimer::wholeSeconds).orElse(null);
  }

  public void allowHints(boolean allowed) {
    hintsAllowed = allowed;
    matches().forEach(match -> match.allowHints(allowed));
  }

  /** Tells the round that someone has connected or gone. */
  public void presenceChanged() {
    absences.review(matches.values(), paused);
  }

  private void matchEnded() {
    if (!isRunning()) {
      clock.set(null);
    }
    presenceChanged();
  }

  public void end() {
    matches().forEach(Match::end);
  }

  public Mode mode() {
    return settings.mode();
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public int number() {
    return number;
  }

  public boolean isRunning() {
    return matches().anyMatch(Match::isRunning);
  }

  public boolean isPaused() {
    return paused && isRunning();
  }

  public Stream<Match> matches() {
    return matches.values().stream();
  }

  public Optional<Match> matchOf(Player player) {
    return Optional.ofNullable(matchByPlayer.get(player));
  }

  /** Returns the only match, if everyone plays on one board. */
  public Optional<Match> sharedMatch() {
    return seating.sharesOneBoard() ? matches().findFirst() : Optional.empty();
  }

  /** Returns the names of those who have made a move. */
  public Set<String> movers() {
    return games().stream()
        .flatMap(StoredGame::moves)
        .map(Change.MovePlayed::player)
        .collect(toSet());
  }

  /** Returns the names of each team's members, without those whom the host removed. */
  public Map<String, List<String>> teams() {
    Map<String, List<String>> teams = new LinkedHashMap<>();
    matches().forEach(match -> match.addMembersTo(teams));
    return teams;
  }

  public List<StoredGame> games() {
    return matches().map(Match::stored).toList();
  }
}
