package crossword.classroom.room;

import static java.util.Objects.requireNonNullElseGet;

import crossword.classroom.round.Match;
import crossword.classroom.round.Round;
import crossword.classroom.round.RoundContext;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Puzzle;
import crossword.runtime.net.Limits;
import crossword.server.journal.Change;
import crossword.server.journal.StoredPlayer;
import crossword.server.journal.StoredRoom;
import crossword.server.room.Arrival;
import crossword.server.room.Room;
import crossword.server.room.RoomContext;
import crossword.server.room.RoomDirectory;
import crossword.server.room.RoomLink;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import crossword.server.seat.RoomTimer;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The room that a host runs. It lets people in and out of the current {@link HostedClass}. Unlike
 * an open room it never closes: its code stays the same from one class to the next.
 */
final class HostedRoom extends Room {
  private final String code;
  private final RoomDirectory directory;
  private final ClassNews news;

  /** Clients whose name was taken, each with its time to send another. */
  private final Map<Connection, RoomTimer> askedForName = new HashMap<>();

  /** The host's requests that wait for a commit, oldest first. */
  private final Deque<CompletableFuture<?>> unanswered = new ArrayDeque<>();

  private HostedClass hosted;
  private @Nullable RoundStarter starter;

  HostedRoom(RoomContext context, RoomDirectory directory, Change.RoomSaved saved) {
    super(context);
    code = saved.code();
    this.directory = directory;
    news = new ClassNews(code, loop, outbox, this::hostedClass);
    RoundContext forRounds =
        new RoundContext(
            code, loop, outbox, context.journal()::nextId, news::standingsChanged, news::nextRound);
    hosted =
        new HostedClass(
            forRounds, saved.id(), ClassSettings.of(saved).orElseThrow(), saved.puzzle());
  }

  /** Takes up the stored players and round, before the server accepts any connection. */
  void restore(StoredRoom stored) {
    Map<Player, StoredPlayer> players = new LinkedHashMap<>();
    stored.saved().players().forEach(player -> players.put(new Player(player), player));
    players.keySet().stream()
        .filter(player -> !player.hasLeft())
        .forEach(player -> directory.addToken(player, this));
    loop.execute(
        () ->
            hosted.restore(
                players, stored.games(), ClassSettings.of(stored.saved()).orElseThrow()));
  }

  String code() {
    return code;
  }

  HostedClass hostedClass() {
    return hosted;
  }

  @Override
  protected void admit(RoomLink client, Arrival arrival) {
    Connection connection = client.connection();
    if (arrival instanceof Arrival.WithToken seated) {
      hosted
          .roster()
          .staying()
          .filter(player -> player.holds(seated.token()))
          .findFirst()
          .ifPresentOrElse(
              player -> {
                attendance.connect(player, connection, seated.token());
                if (arrival instanceof Arrival.RematchAnswer answer && !answer.yes()) {
                  depart(connection, /* forGood= */ true);
                } else {
                  welcome(connection, hosted.matchOf(player));
                }
              },
              () -> turnAway(client));
    } else if (!(arrival instanceof Arrival.ForSeat pupil)) {
      attendance.add(connection);
      hosted.roster().addSpectator(connection);
      hosted.sharedMatch().ifPresent(match -> match.table().addSpectator(connection));
      welcome(connection, hosted.sharedMatch());
    } else {
      admitByName(client, requireNonNullElseGet(pupil.name(), hosted.roster()::unusedName));
    }
  }

  private void admitByName(RoomLink client, String name) {
    Connection connection = client.connection();
    Roster roster = hosted.roster();
    Optional<Player> known = roster.named(name);
    boolean expected = known.isPresent() || roster.admissions().letBackIn().contains(name);
    if (hosted.settings().locked() && !expected) {
      attendance.sendAndClose(
          connection, ErrorCode.GAME_FULL.frame("The host has locked the room."));
    } else if (roster.isTaken(name)) {
      askForAnotherName(client);
    } else if (known.filter(roster::isReleased).isPresent() || hasRoomOrMakesIt()) {
      enrol(connection, name);
    } else {
      attendance.sendAndClose(
          connection,
          ErrorCode.GAME_FULL.frame("A hosted game holds " + Roster.MAX_PLAYERS + " players."));
    }
  }

  /** In a full class, a seat that has never played and is away makes room. */
  private boolean hasRoomOrMakesIt() {
    if (hosted.roster().isFull()) {
      hosted
          .roster()
          .idlest(hosted.round().map(Round::movers).orElse(Set.of()))
          .ifPresent(
              idle -> {
                idle.leave();
                directory.removeToken(idle);
                hosted.playerGone(idle);
              });
    }
    return !hosted.roster().isFull();
  }

  /**
   * Someone who left, or whose seat the host released, and comes back under the same name gets
   * their old seat, not a fresh start.
   */
  private void enrol(Connection connection, String name) {
    hosted.roster().seated(name);
    Optional<Player> leaver = hosted.roster().named(name);

    leaver.ifPresent(directory::removeToken);
    leaver.ifPresent(Player::issueToken);
    Player player = leaver.orElseGet(() -> new Player(name));
    attendance.connect(player, connection, null);
    directory.addToken(player, this);
    log.out(name + " has joined from " + player.address() + ".");
    if (leaver.isPresent()) {
      hosted.playerRejoined(player);
      welcome(connection, hosted.matchOf(player));
    } else if (hosted.add(player, connection)) {
      hosted.presenceChanged();
      news.rosterChanged();
    } else {
      welcome(connection, Optional.empty());
    }
  }

  private void welcome(Connection connection, Optional<Match> match) {
    match.ifPresentOrElse(
        found -> found.welcome(connection), () -> news.sendWholeClass(List.of(connection)));
    hosted.presenceChanged();
    news.rosterChanged();
  }

  private void askForAnotherName(RoomLink client) {
    Connection connection = client.connection();
    String tooSlow = "No name came within " + Limits.TO_JOIN.toSeconds() + " seconds.";
    RoomTimer deadline = new RoomTimer(loop);
    deadline.start(Limits.TO_JOIN, () -> client.reply(ErrorCode.TIMEOUT.frame(tooSlow)));
    askedForName.put(connection, deadline);
    attendance.add(connection);
    outbox.send(connection, ErrorCode.BAD_NAME.frame("That name is taken. Choose another."));
  }

  private void stopAskingForName(Connection connection) {
    RoomTimer deadline = askedForName.remove(connection);
    if (deadline != null) {
      deadline.cancel();
    }
  }

  @Override
  protected void joinAgain(RoomLink client, Arrival answer) {
    if (askedForName.containsKey(client.connection()) && !(answer instanceof Arrival.WithToken)) {
      stopAskingForName(client.connection());
      admit(client, answer);
    } else {
      super.joinAgain(client, answer);
    }
  }

  @Override
  protected void rematchAnswered(Connection connection, boolean yes) {
    Player player = attendance.playerOn(connection);
    if (!yes) {
      depart(connection, /* forGood= */ true);
    } else if (starter != null && player != null) {
      starter.asked(player);
      news.standingsChanged();
    } else {
      super.rematchAnswered(connection, yes);
    }
  }

  @Override
  protected void clientGone(Connection connection, @Nullable Player player) {
    if (player == null) {
      stopAskingForName(connection);
      hosted.roster().removeSpectator(connection);
      hosted.sharedMatch().ifPresent(match -> match.table().removeSpectator(connection));
      return;
    }
    if (player.hasLeft()) {
      directory.removeToken(player);
      hosted.roster().setReleased(player, false);
    }
    hosted.playerGone(player);
    news.rosterChanged();
  }

  void startByItself(HostCommand.StartByItself plan) {
    starter = new RoundStarter(plan, loop, this::hostedClass, this::startRoundOn, this::noPuzzle);
    news.setStarter(starter);
  }

  private void startRoundOn(Puzzle puzzle) {
    hosted.setPuzzle(puzzle);
    startRound();
  }

  private void noPuzzle(String why) {
    log.err(why);
    attendance
        .connections()
        .forEach(connection -> attendance.sendAndClose(connection, ErrorCode.NO_PUZZLE.frame(why)));
    clear();
  }

  void startRound() {
    log.out("Round " + hosted.startRound() + " begins.");
    news.standingsChanged();
  }

  void allowHints(boolean allowed) {
    hosted.allowHints(allowed);
    news.rosterChanged();
  }

  void endRound() {
    hosted.endRound();
    news.standingsChanged();
  }

  void remove(Player player) {
    Connection connection = player.connection();
    if (connection != null) {
      attendance.remove(connection);
    }
    directory.removeToken(player);
    hosted.remove(player);
    hosted.presenceChanged();
    if (connection != null) {
      attendance.sendAndClose(
          connection,
          ErrorCode.REMOVED.frame("The host removed you. You may join again under a new name."));
    }
    news.rosterChanged();
  }

  /**
   * Sends everyone away, and makes way for the next class. This one's results stay in the journal.
   */
  void clear() {
    hosted.roster().all().forEach(directory::removeToken);
    hosted = hosted.close();
    for (Connection connection : attendance.connections()) {
      stopAskingForName(connection);
      attendance.sendAndClose(
          connection,
          ErrorCode.REMOVED.frame("The host has closed the game. Thank you for playing."));
    }
  }

  /**
   * After a round, another name is another class's. It starts with those who are here, and those
   * who came after that round.
   */
  void nameClass(String name) {
    int finishedRounds = hosted.roundNumber() - (hosted.isPlaying() ? 1 : 0);
    if (finishedRounds > 0 && !name.equals(hosted.settings().title())) {
      if (hosted.isPlaying()) {
        throw new IllegalArgumentException(
            "This class has results under its name. To correct it, press Rename under Results.");
      }
      List<Player> staying =
          hosted
              .roster()
              .staying()
              .filter(player -> player.isConnected() || hosted.matchOf(player).isEmpty())
              .toList();
      List<Connection> spectators = hosted.roster().spectators();
      hosted.roster().all().stream()
          .filter(player -> !staying.contains(player))
          .forEach(directory::removeToken);
      staying.stream()
          .filter(player -> hosted.matchOf(player).isEmpty())
          .forEach(hosted.roster()::forget);
      hosted = hosted.close();
      staying.forEach(hosted.roster()::add);
      spectators.forEach(hosted.roster()::addSpectator);
      attendance.connections().forEach(connection -> connection.setMoveReceiver(null));
      news.newClass();
    }
    hosted.setName(name);
  }

  void renameClass(long id, String name) {
    if (id == hosted.id()) {
      hosted.setName(name);
    } else {
      outbox.commit(ClassSettings.renaming(id, name));
    }
  }

  void deleteClass(long id) {
    if (id == hosted.id()) {
      clear();
    }

    outbox.commit(new Change.RoomDeleted(id));
  }

  /**
   * Runs a host's request on the room's loop, from any thread. The answer comes once all that it
   * changed is stored. An {@link IllegalArgumentException} refuses the request, and harms nothing.
   */
  <T> CompletableFuture<T> ask(Supplier<T> request) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    loop.execute(
        () -> {
          if (outbox.hasFailed()) {
            answer.completeExceptionally(new IOException(outbox.failure().message()));
            return;
          }
          unanswered.add(answer);
          try {
            T value = request.get();
            outbox.afterCommits(
                () -> {
                  answer.complete(value);
                  unanswered.removeIf(CompletableFuture::isDone);
                });
          } catch (IllegalArgumentException refusal) {
            unanswered.removeLast();
            answer.completeExceptionally(refusal);
          }
        });
    return answer;
  }

  /** The class stays as it is, so that its host and its players find it again. */
  @Override
  protected void failed(ServerFrame.Problem fault) {
    for (Connection connection :
        Stream.concat(askedForName.keySet().stream(), hosted.roster().spectators().stream())
            .toList()) {
      clientGone(connection, null);
    }
    unanswered.forEach(answer -> answer.completeExceptionally(new IOException(fault.message())));
    unanswered.clear();
  }
}
