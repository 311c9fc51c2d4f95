package crossword.server.journal;

import crossword.server.game.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room as the journal gives it back, with its games in the order that they began. */
public record KeptRoom(Change.RoomSaved room, String desk, boolean closed, List<KeptGame> games) {
  /** A game and every turn of it. */
  public record KeptGame(
      Change.GameSaved game, @Nullable Long endedAt, List<Change.TurnEnded> turns) {
    public Game replay() {
      Game now = Game.start(game.puzzle(), game.seats().size());
      for (Change.TurnEnded turn : turns) {
        now = turn.replayOn(now);
      }
      return now;
    }
  }
}
