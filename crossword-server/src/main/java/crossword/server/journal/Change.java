package crossword.server.journal;

import crossword.puzzle.Puzzle;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One fact that must outlive the process. Times are milliseconds since the epoch. */
public sealed interface Change {
  /**
   * A room and its whole roster, in place of what was kept of them before.
   *
   * @param hosting the host's choices, or null for a room that a player opened
   */
  record RoomSaved(
      long id,
      String code,
      int needed,
      @Nullable Puzzle puzzle,
      @Nullable String hosting,
      List<Member> players)
      implements Change {}

  /** A player of a room. {@code game} and {@code seat} are 0 until they have a place at a table. */
  record Member(
      @Nullable String name, String tokenHash, String address, boolean left, long game, int seat) {}

  /**
   * What the host's page wants kept. It holds their file, so it is not written with each roster.
   */
  record DeskSaved(long room, String desk) implements Change {}

  record RoomClosed(long room, long at) implements Change {}

  /** A game and the names of its seats. It is saved again when a latecomer adds one. */
  record GameSaved(
      long id,
      long room,
      int round,
      Puzzle puzzle,
      List<String> seats,
      int turnSeconds,
      long startedAt)
      implements Change {}

  /**
   * The end of a turn.
   *
   * @param kind {@code guess}, {@code hint}, or the reason for a pass
   * @param move null for a pass
   * @param finished whether the move solved or closed its entry
   */
  record TurnEnded(
      long game,
      int turn,
      int seat,
      String by,
      String kind,
      @Nullable Move move,
      boolean finished,
      int nextSeat,
      long at)
      implements Change {
    /** Returns {@code correct} or {@code wrong} for a guess, and otherwise the kind. */
    public String verdict() {
      return !kind.equals("guess") ? kind : finished ? "correct" : "wrong";
    }

    /** Returns the game as it was after this turn. */
    public Game replayOn(Game before) {
      Game after =
          move != null && before.turnOf(seat).play(seat, move) instanceof Outcome.Played played
              ? played.next()
              : before;
      return after.turnOf(nextSeat);
    }
  }

  record GameEnded(long game, long at) implements Change {}
}
