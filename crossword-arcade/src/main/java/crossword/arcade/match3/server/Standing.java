package crossword.arcade.match3.server;

import java.util.Comparator;

/** Where a team's game stands, or how it ended. */
public record Standing(
    String team, long game, String status, int moves, int score, long evaluated, String reason) {
  static final String HANDSHAKE = "In handshake";
  static final String PLAYING = "Playing";
  static final String COMPLETED = "Completed";
  static final String DISQUALIFIED = "Disqualified";
  static final String TERMINATED = "Terminated";

  /**
   * A finished game beats an unfinished one. Then fewer moves win or, if unfinished, the higher
   * score.
   */
  static final Comparator<Standing> BEST_FIRST =
      Comparator.<Standing>comparingInt(each -> each.status.equals(COMPLETED) ? 0 : 1)
          .thenComparingInt(each -> each.status.equals(COMPLETED) ? 0 : -each.score)
          .thenComparingInt(Standing::moves);
}
