package crossword.server.room;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Puzzle;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A room that a host runs: people come and stay, and play round after round. {@link Host} commands
 * it.
 */
final class HostedRoom extends Room {
  private static final int MOST_PLAYERS = 200;
  private static final int LEADERS = 10;

  /**
   * Two hundred players each hearing of every arrival and point at once would be all that the
   * server did.
   */
  private static final Duration NEWS_EVERY = Duration.ofMillis(400);

  final List<Player> players = new ArrayList<>();
  Hosting hosting = new Hosting();
  String desk = "";
  @Nullable Puzzle puzzle;
  @Nullable Round round;
  private final Alarm news = new Alarm(loop);
  private final Map<Visitor, Alarm> unnamed = new HashMap<>();
  private boolean rosterChanged;

  HostedRoom(Rooms rooms, long id, String code) {
    super(rooms, id, code);
  }

  @Override
  Log gameLog() {
    return Log.SILENT;
  }

  Stream<Player> staying() {
    return players.stream().filter(player -> !player.left);
  }

  boolean playing() {
    return round != null && round.running();
  }

  @Nullable Match matchOf(@Nullable Player player) {
    return round == null ? null : round.of(player);
  }

  /** Returns the one table of a round in teams. */
  @Nullable Match shared() {
    return round != null && round.mode == Mode.TEAMS ? round.matches.get(0) : null;
  }

  @Override
  void admit(Visitor visitor) {
    forgetUnnamed(visitor);
    if (outbox.broken()) {
      visitor.turnAway(CANNOT_SAVE);
    } else if (visitor.join.token() != null) {
      owner(visitor, players.stream())
          .ifPresent(
              player -> {
                attach(player, visitor);
                greet(visitor, matchOf(player), false);
              });
    } else if (visitor.watches()) {
      present.add(visitor);
      Match shared = shared();
      Optional.ofNullable(shared).ifPresent(match -> match.table.spectators.add(visitor));
      greet(visitor, shared, false);
    } else if (staying().count() >= MOST_PLAYERS) {
      dismiss(
          visitor, ErrorCode.GAME_FULL.frame("A hosted game holds " + MOST_PLAYERS + " players."));
    } else {
      enrol(visitor);
    }
  }

  void forgetUnnamed(Visitor visitor) {
    Optional.ofNullable(unnamed.remove(visitor)).ifPresent(Alarm::cancel);
  }

  private boolean taken(String name) {
    return Stream.concat(staying().map(player -> player.nameAt(0)), hosting.removed.stream())
        .anyMatch(name::equalsIgnoreCase);
  }

  private void enrol(Visitor visitor) {
    String name =
        requireNonNullElse(
            visitor.join.name(),
            Stream.iterate(players.size() + 1, i -> i + 1)
                .map(i -> "Player " + i)
                .filter(free -> !taken(free))
                .findFirst()
                .orElseThrow());
    if (taken(name)) {
      present.add(visitor);
      unnamed
          .computeIfAbsent(visitor, fresh -> new Alarm(loop))
          .set(
              Limits.TO_JOIN,
              () ->
                  visitor.reply(
                      ErrorCode.TIMEOUT.frame(
                          "No name came within " + Limits.TO_JOIN.toSeconds() + " seconds.")));
      outbox.send(visitor, ErrorCode.BAD_NAME.frame("That name is taken. Choose another."));
      return;
    }
    Player player = new Player(visitor, name);
    Round open = playing() ? round : null;
    players.add(player);
    attach(player, visitor);
    rooms.remember(player, this);
    log.out(name + " has joined from " + visitor.address() + ".");
    Match match = open == null ? null : open.seat(player);
    save(match == null ? List.of() : List.of(match));
    if (match != null && !match.table.isTeam(1)) {
      // At once, so that no PROMPT names a seat that the table has not heard of.
      match.table.forEachVisitor(
          other -> {
            if (!other.equals(visitor)) {
              sendLobby(other, match);
            }
          });
    }
    greet(visitor, match, match != null && match.table.seats.size() == 1);
  }

  @Override
  void joinAgain(Visitor visitor, ClientFrame.Join again) {
    if (unnamed.containsKey(visitor) && again.token() == null && !visitor.parted) {
      visitor.join = again;
      admit(visitor);
    } else {
      outbox.send(visitor, alreadyJoined());
    }
  }

  private void greet(Visitor visitor, @Nullable Match match, boolean newTable) {
    sendLobby(visitor, match);
    if (match != null && newTable) {
      begin(match);
    } else if (match != null) {
      match.welcome(visitor);
    }
    rosterChanged = true;
    newsSoon();
  }

  void begin(Match match) {
    match.coordinator.pause(hosting.paused);
    match.coordinator.start();
  }

  @Override
  void parted(Visitor visitor, @Nullable Player player) {
    forgetUnnamed(visitor);
    if (player != null) {
      absent(player);
    } else if (round != null) {
      round.matches.forEach(match -> match.table.spectators.remove(visitor));
    }
  }

  /** A dropped player keeps their place. One who has left for good keeps only their score. */
  void absent(Player player) {
    Match match = matchOf(player);
    if (player.left) {
      rooms.forget(player);
      players.removeIf(other -> other.left && matchOf(other) == null);
      save(List.of());
    }
    if (match != null && match.running()) {
      match.coordinator.review();
    } else if (match != null) {
      match.end();
    }
    rosterChanged = true;
    newsSoon();
  }

  void save(List<Match> changed) {
    List<Change.Member> members =
        players.stream()
            .map(
                player -> {
                  Match match = matchOf(player);
                  return match == null
                      ? player.saved(0, 0)
                      : player.saved(match.coordinator.saved().id(), match.table.seatOf(player));
                })
            .toList();
    outbox.commit(
        Stream.<Change>concat(
                Stream.of(new Change.RoomSaved(id, code, 0, puzzle, hosting.json(), members)),
                changed.stream().map(Match::saved))
            .toList());
  }

  void sendLobby(Visitor visitor, @Nullable Match match) {
    Table table = match != null ? match.table : new Table(outbox);
    if (match == null) {
      staying().map(Table.Seat::of).forEach(table.seats::add);
    }
    Player player = visitor.player;
    outbox.send(
        visitor,
        new ServerFrame.Lobby(
            code,
            player == null ? null : table.seatOf(player),
            player == null ? null : player.token,
            null,
            table.roster(seat -> match == null ? 0 : match.coordinator.game().points(seat), false),
            null,
            (match != null && round != null ? round.mode : hosting.mode).toString()));
  }

  void newsSoon() {
    news.set(NEWS_EVERY, this::sendNews);
  }

  private void sendNews() {
    List<Tally.Ranked> ranked = round == null ? List.of() : round.tally().standings();
    List<ServerFrame.Standings.Leader> leaders =
        ranked.stream().limit(LEADERS).map(Tally.Ranked::line).toList();
    Map<Player, Integer> ranks = new HashMap<>();
    ranked.forEach(each -> each.members().forEach(member -> ranks.put(member, each.line().rank())));
    Boolean over = playing() ? null : Boolean.TRUE;
    for (Visitor visitor : List.copyOf(present)) {
      if (rosterChanged && !unnamed.containsKey(visitor)) {
        sendLobby(visitor, visitor.player != null ? matchOf(visitor.player) : shared());
      }
      if (round != null && !unnamed.containsKey(visitor)) {
        outbox.send(
            visitor,
            new ServerFrame.Standings(ranks.get(visitor.player), ranked.size(), leaders, over));
      }
    }
    rosterChanged = false;
  }

  void restore(KeptRoom kept) {
    hosting = Hosting.parse(requireNonNull(kept.room().hosting()));
    puzzle = kept.room().puzzle();
    desk = kept.desk();
    Map<Player, Change.Member> members = new LinkedHashMap<>();
    kept.room().players().forEach(member -> members.put(new Player(member), member));
    players.addAll(members.keySet());

    for (KeptRoom.KeptGame game : kept.games()) {
      if (hosting.playing != null && game.game().round() == hosting.round) {
        round = round != null ? round : new Round(this, hosting.playing, game.game());
        round.restore(game, members);
      }
    }
    if (round != null) {
      round.matches.forEach(
          match -> {
            if (match.ended) {
              match.coordinator.stop();
            } else {
              begin(match);
            }
          });
    }
  }

  /** The room stays, so that its host and players find it again. */
  @Override
  void halt() {
    players.forEach(player -> player.visitor = null);
  }
}
