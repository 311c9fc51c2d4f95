package crossword.classroom.round;

import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.server.game.Move;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredSeat;
import crossword.server.seat.Connection;
import crossword.server.seat.Player;
import crossword.server.seat.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One table of a round and its game. It keeps a copy of all that it gives the journal, and the
 * ranking reads that copy.
 */
public final class Match implements GameEvents {
  private final RoundContext room;
  private final Table table;
  private final int round;
  private final @Nullable String team;
  private final Runnable ended;
  private final RunningGame game;
  private final List<Change.TurnEnded> turns;
  private Change.GameSaved saved;
  private @Nullable Long endedAt;
  private boolean scoreSent;

  /** Read on the players' event loops. */
  private volatile boolean hintsAllowed = true;

  /**
   * {@code team} names a table that plays together against others. {@code ended} runs when the game
   * does.
   */
  Match(RoundContext room, Table table, StoredGame stored, @Nullable String team, Runnable ended) {
    this.room = room;
    this.team = team;
    this.ended = ended;
    round = stored.saved().round();
    this.table = table;
    saved = stored.saved();
    endedAt = stored.endedAt();
    turns = new ArrayList<>(stored.turns());
    game =
        Mode.TOGETHER.isModeOf(stored)
            ? new TogetherGame(stored, table, room.loop(), room.outbox(), this)
            : new HostedCoordinator(stored, table, room.loop(), room.outbox(), this);
  }

  /** Starts the game, or takes it up again after a restart. */
  void start(boolean paused) {
    if (!isRunning() || everyoneLeft()) {
      end();
      return;
    }
    sendLobby(table.audience());
    if (paused) {
      game.pause();
    }
    game.start();
  }

  void allowHints(boolean allowed) {
    hintsAllowed = allowed;
  }

  @Override
  public Optional<ServerFrame.Problem> objection(Move move, @Nullable Integer meantRound) {
    if (meantRound != null && meantRound != round) {
      return Optional.of(ErrorCode.STALE_TURN.frame("That move was for round " + meantRound + "."));
    }
    return move instanceof Move.Hint && !hintsAllowed
        ? Optional.of(ErrorCode.UNEXPECTED_FRAME.frame("The host has switched hints off."))
        : Optional.empty();
  }

  @Override
  public ServerFrame marked(ServerFrame answer) {
    return answer instanceof ServerFrame.Result result ? Marking.marked(result, stored()) : answer;
  }

  @Override
  public void recorded(Change change) {
    if (change instanceof Change.TurnEnded turn) {
      turns.add(turn);
    } else if (change instanceof Change.GameSaved again) {
      saved = again;
    } else if (change instanceof Change.GameEnded end) {
      endedAt = end.at();
    }
    if (changesStandings(change)) {
      room.standingsChanged().run();
    }
  }

  private static boolean changesStandings(Change change) {
    return change instanceof Change.MovePlayed played
        ? played.verdict() != Verdict.WRONG
        : !(change instanceof Change.TurnPassed);
  }

  private void commit(Change change) {
    room.outbox().commit(change);
    recorded(change);
  }

  void setStatus(Player player, StoredSeat.Status status) {
    int seat = table.seatOf(player);
    commit(saved.withPlayer(seat, table.name(seat), player.nameAt(seat), status));
  }

  void playerGone() {
    if (everyoneLeft()) {
      end();
    } else {
      game.playerGone();
    }
  }

  private boolean everyoneLeft() {
    return table.players().allMatch(Player::hasLeft);
  }

  @Override
  public void gameOver() {
    end();
  }

  void end() {
    game.stop();
    if (isRunning()) {
      commit(new Change.GameEnded(saved.id(), room.loop().now()));
    }
    if (!scoreSent) {
      scoreSent = true;
      room.outbox().broadcast(table.audience(), new SharedFrame(score()));
      ended.run();
      // STANDINGS may have gone out while the last move was being stored. They must also follow
      // SCORE.
      room.standingsChanged().run();
    }
  }

  /** Other tables may still be playing, so SCORE names the best seats of this table alone. */
  private ServerFrame.Score score() {
    List<Integer> best = Ranking.of(List.of(stored())).firstSeats();
    List<ServerFrame.Score.Line> lines =
        table
            .seatNumbers()
            .mapToObj(
                seat ->
                    new ServerFrame.Score.Line(
                        seat, table.name(seat), game.progress().points(seat), null))
            .toList();
    return new ServerFrame.Score(lines, best, /* more= */ true);
  }

  /** Brings a returning player, a late one or a spectator up to date. */
  public void welcome(Connection connection) {
    sendLobby(List.of(connection));
    game.welcome(connection, table.playerOn(connection));
    if (scoreSent) {
      room.outbox().send(connection, score());
    }
  }

  public void sendLobby(List<Connection> receivers) {
    new HostedLobby(room.code(), saved.mode(), round, team, hintsAllowed, room.nextRound().get())
        .send(room.outbox(), receivers, table, game.progress()::points);
  }

  public ServerFrame.Review wordsToLearn(Player player) {
    return Marking.wordsToLearn(stored(), player.nameAt(table.seatOf(player)));
  }

  /** Returns the name of a player's team, or null if they play for themselves. */
  public @Nullable String teamOf(Player player) {
    return table instanceof TeamTable ? table.name(table.seatOf(player)) : team;
  }

  void addMembersTo(Map<String, List<String>> teams) {
    for (StoredSeat seat : saved.seats()) {
      String name = table instanceof TeamTable ? seat.name() : team;
      for (StoredSeat.Member member : seat.members()) {
        if (name != null && member.status() != StoredSeat.Status.REMOVED) {
          teams.computeIfAbsent(name, first -> new ArrayList<>()).add(member.name());
        }
      }
    }
  }

  public boolean isRunning() {
    return endedAt == null;
  }

  public Table table() {
    return table;
  }

  public RunningGame game() {
    return game;
  }

  public long gameId() {
    return saved.id();
  }

  /** Returns the game as the journal has it, or is about to. Do not keep it: its turns grow. */
  StoredGame stored() {
    return new StoredGame(saved, endedAt, Collections.unmodifiableList(turns));
  }
}
