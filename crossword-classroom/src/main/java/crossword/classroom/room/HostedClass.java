package crossword.classroom.room;

import crossword.classroom.round.Grouping;
import crossword.classroom.round.Match;
import crossword.classroom.round.Mode;
import crossword.classroom.round.Round;
import crossword.classroom.round.RoundContext;
import crossword.classroom.round.RoundSettings;
import crossword.puzzle.Puzzle;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredPlayer;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import crossword.server.seat.RoomTimer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One class: its people, its settings and its latest round. In the journal each class is a room of
 * its own, so that its rounds count from 1 and its results stay apart from the next class's. Every
 * method that changes something also commits it.
 */
final class HostedClass {
  /** A crash gives a round back no more time than this. */
  private static final Duration CLOCK_STORED_EVERY = Duration.ofSeconds(1);

  private final RoundContext room;
  private final long id;
  private final int number;
  private final Roster roster;
  private final RoomTimer clockKeeper;
  private String name;
  private RoundSettings nextRound;
  private Grouping grouping;
  private boolean locked;
  private @Nullable Puzzle puzzle;
  private @Nullable Round round;

  HostedClass(RoundContext room, long id, ClassSettings settings, @Nullable Puzzle puzzle) {
    this.room = room;
    this.id = id;
    this.puzzle = puzzle;
    number = settings.number();
    name = settings.name();
    nextRound = settings.nextRound();
    grouping = settings.grouping();
    locked = settings.locked();
    roster = new Roster(settings.admissions());
    clockKeeper = new RoomTimer(room.loop());
  }

  /** Takes up the players and the latest round of a stored class. */
  void restore(Map<Player, StoredPlayer> players, List<StoredGame> games, ClassSettings stored) {
    players.keySet().forEach(roster::add);
    if (games.isEmpty()) {
      return;
    }
    round = Round.restore(room, games, players, nextRound, stored.paused());
    ClassSettings.Clock clock = stored.clock();
    if (clock != null) {
      // The time for which the server was down is not counted, so the clock goes on from the last
      // sign of life.
      long used = stored.paused() ? 0 : Math.max(0, lastMove(games) - clock.at());
      round.setTimeLeft(Duration.ofMillis(clock.left() - used));
      save();
    }
  }

  /** Returns the time of the latest turn of these games, or else of their start. */
  private static long lastMove(List<StoredGame> games) {
    return games.stream()
        .mapToLong(
            game ->
                game.turns().stream()
                    .mapToLong(Change.TurnEnded::at)
                    .max()
                    .orElse(game.saved().startedAt()))
        .max()
        .orElse(0);
  }

  /** Returns whether it has players, and has not played in the last ten minutes. */
  boolean isOld() {
    long lastMove = lastMove(round().map(Round::games).orElse(List.of()));
    return !roster.all().isEmpty()
        && room.loop().now() - lastMove > Duration.ofMinutes(10).toMillis();
  }

  /** Ends this class, and returns the next, which has the same puzzle and settings. */
  HostedClass close() {
    endRound();
    save();
    room.outbox().commit(new Change.RoomClosed(id, room.loop().now()));
    HostedClass next =
        new HostedClass(
            room, room.newId().getAsLong(), ClassSettings.fresh(number + 1, nextRound), puzzle);
    next.save();
    return next;
  }

  /**
   * Adds a new player. Returns whether a round that is being played has seated and welcomed them.
   */
  boolean add(Player player, Connection connection) {
    roster.add(player);
    boolean seated = round != null && round.seatLatecomer(player, connection);
    save();
    return seated;
  }

  void playerRejoined(Player player) {
    round().ifPresent(latest -> latest.playerRejoined(player));
    save();
  }

  void playerGone(Player player) {
    if (player.hasLeft()) {
      dropUnseatedLeavers();
    }
    round().ifPresent(latest -> latest.playerGone(player));
    presenceChanged();
  }

  void presenceChanged() {
    round().ifPresent(Round::presenceChanged);
  }

  void remove(Player player) {
    // A round of format 1 can have several attempts under one name.
    List<Player> attempts =
        roster.all().stream()
            .filter(each -> Roster.nameOf(each).equalsIgnoreCase(Roster.nameOf(player)))
            .toList();
    player.leave();
    roster.ban(player);
    dropUnseatedLeavers();
    round().ifPresent(latest -> attempts.forEach(latest::playerRemoved));
  }

  void readmit(String playerName) {
    roster.unban(playerName);
    roster
        .named(playerName)
        .ifPresent(player -> round().ifPresent(latest -> latest.playerReadmitted(player)));
    save();
  }

  private void dropUnseatedLeavers() {
    roster.dropLeavers(leaver -> matchOf(leaver).isPresent());
    save();
  }

  /** Returns the new round's number, or throws {@link IllegalArgumentException} with the reason. */
  int startRound() {
    if (isPlaying()) {
      throw new IllegalArgumentException("A round is being played.");
    }
    if (puzzle == null) {
      throw new IllegalArgumentException("Choose a puzzle first.");
    }
    if (roster.staying().findAny().isEmpty()) {
      throw new IllegalArgumentException("Nobody has joined yet.");
    }
    Round next = new Round(room, id, roundNumber() + 1, puzzle, nextRound);
    endRound();
    round().ifPresent(last -> roster.admissions().played().addAll(last.movers()));
    round = next;
    roster.dropLeavers(leaver -> false);
    // The teams take turns at opening, from one round to the next and from one class to the next.
    next.start(groups(), roster.spectators(), next.number() + number - 2);
    save();
    return next.number();
  }

  void setPaused(boolean paused) {
    if (round != null && round.isRunning()) {
      // Saved first: the outbox holds back only the frames that are sent after a commit.
      save(paused);
      round.setPaused(paused);
    }
  }

  void endRound() {
    round().ifPresent(Round::end);
  }

  void setName(String typed) {
    name = typed;
    save();
  }

  void setPuzzle(@Nullable Puzzle chosen) {
    puzzle = chosen;
    save();
  }

  void changeNextRound(UnaryOperator<RoundSettings> change) {
    nextRound = change.apply(nextRound);
    save();
  }

  /** For a change that gives other groups, so that the host's own arrangement is forgotten. */
  void changeSeating(UnaryOperator<RoundSettings> change) {
    grouping = change.apply(nextRound).equals(nextRound) ? grouping : Grouping.DEALT;
    changeNextRound(change);
  }

  void setMinutes(int minutes) {
    round().ifPresent(latest -> latest.setMinutes(minutes));
    changeNextRound(settings -> settings.withMinutes(minutes));
  }

  void allowHints(boolean allowed) {
    round().ifPresent(latest -> latest.allowHints(allowed));
    changeNextRound(settings -> settings.withHints(allowed));
  }

  void setLocked(boolean wanted) {
    locked = wanted;
    save();
  }

  void shuffle(long seed) {
    grouping =
        nextRound.mode() == Mode.RACE
            ? Grouping.DEALT
            : Grouping.shuffled(roster.staying().toList(), nextRound, seed);
    save();
  }

  void move(Player player, int group) {
    grouping = grouping.moving(player, group, roster.staying().toList(), nextRound);
    save();
  }

  /** Returns who would play with whom, if the next round started now. */
  List<List<Player>> groups() {
    return grouping.groups(roster.staying().toList(), nextRound);
  }

  void save() {
    save(isPaused());
  }

  private void save(boolean paused) {
    List<StoredPlayer> players =
        roster.all().stream()
            .map(
                player ->
                    matchOf(player)
                        .map(match -> player.stored(match.gameId(), match.table().seatOf(player)))
                        .orElseGet(() -> player.stored(0, 0)))
            .toList();
    room.outbox()
        .commit(new Change.RoomSaved(id, room.code(), puzzle, settings(paused).details(), players));
    keepClock();
  }

  private void keepClock() {
    clockKeeper.start(
        CLOCK_STORED_EVERY,
        () -> {
          ClassSettings.Clock clock = settings().clock();
          if (clock != null && !isPaused()) {
            room.outbox().commit(new Change.SettingsChanged(id, clock.toMap()));
            keepClock();
          }
        });
  }

  long id() {
    return id;
  }

  ClassSettings settings() {
    return settings(isPaused());
  }

  private ClassSettings settings(boolean paused) {
    ClassSettings.Clock clock =
        round()
            .flatMap(Round::timeLeft)
            .map(left -> new ClassSettings.Clock(left.toMillis(), room.loop().now()))
            .orElse(null);
    return new ClassSettings(
        number, name, nextRound, grouping, locked, paused, clock, roster.admissions());
  }

  Optional<Puzzle> nextPuzzle() {
    return Optional.ofNullable(puzzle);
  }

  Roster roster() {
    return roster;
  }

  Optional<Round> round() {
    return Optional.ofNullable(round);
  }

  int roundNumber() {
    return round == null ? 0 : round.number();
  }

  boolean isPlaying() {
    return round != null && round.isRunning();
  }

  private boolean isPaused() {
    return round != null && round.isPaused();
  }

  Optional<Match> matchOf(Player player) {
    return round().flatMap(latest -> latest.matchOf(player));
  }

  Optional<Match> sharedMatch() {
    return round().flatMap(Round::sharedMatch);
  }
}
