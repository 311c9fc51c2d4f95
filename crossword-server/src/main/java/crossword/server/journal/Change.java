package crossword.server.journal;

import crossword.puzzle.Puzzle;
import crossword.server.game.Move;
import crossword.server.game.PassReason;
import crossword.server.game.Rules;
import crossword.server.game.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One fact that must outlive the process. Times are milliseconds since 1970. */
public sealed interface Change {
  /** A room and all its players. It replaces what was stored for that room before. */
  record RoomSaved(
      long id,
      String code,
      @Nullable Puzzle puzzle,
      RoomDetails details,
      List<StoredPlayer> players)
      implements Change {}

  record RoomClosed(long room, long at) implements Change {}

  /** Erases a closed room with its players, games and turns. */
  record RoomDeleted(long room) implements Change {}

  /** Sets some of the settings of a room that has them, even a closed one. */
  record SettingsChanged(long room, Map<String, String> settings) implements Change {}

  /**
   * A game and who sits at it. It is saved again whenever a player joins it or leaves it.
   *
   * @param round which of its room's games it is; a room may play several at once under one number
   * @param mode null in an open room; another kind of room names its way of playing here
   * @param turnSeconds 0 for no limit
   * @param firstSeat the seat that has the first turn
   */
  record GameSaved(
      long id,
      long room,
      int round,
      @Nullable String mode,
      Puzzle puzzle,
      List<StoredSeat> seats,
      int turnSeconds,
      long startedAt,
      Rules rules,
      int firstSeat)
      implements Change {
    /** Returns this game with a player's status set. A player or a seat that is new is added. */
    public GameSaved withPlayer(
        int seat, String seatName, String player, StoredSeat.Status status) {
      List<StoredSeat> next = new ArrayList<>(seats);
      if (seat > next.size()) {
        next.add(new StoredSeat(seatName, List.of()));
      }
      next.set(seat - 1, next.get(seat - 1).with(player, status));
      return new GameSaved(
          id,
          room,
          round,
          mode,
          puzzle,
          List.copyOf(next),
          turnSeconds,
          startedAt,
          rules,
          firstSeat);
    }
  }

  record GameEnded(long game, long at) implements Change {}

  /** The end of a turn, with a move or without one. */
  sealed interface TurnEnded extends Change {
    long game();

    int turn();

    int seat();

    String player();

    /** Returns the seat that has the next turn. */
    int nextSeat();

    long at();
  }

  record MovePlayed(
      long game,
      int turn,
      int seat,
      String player,
      Move move,
      Verdict verdict,
      int nextSeat,
      long at)
      implements TurnEnded {}

  record TurnPassed(
      long game, int turn, int seat, String player, PassReason reason, int nextSeat, long at)
      implements TurnEnded {}

  /** A piece of text that is kept under a name and belongs to no room. It replaces the last one. */
  record DocumentSaved(String name, String text) implements Change {}

  record DocumentDeleted(String name) implements Change {}
}
