package crossword.classroom.room;

import crossword.classroom.round.Mode;
import crossword.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** What a host can tell the room to do. */
public sealed interface HostCommand {
  record SetMode(Mode mode) implements HostCommand {}

  record SetTeams(int count) implements HostCommand {}

  /** 0 for no limit. */
  record SetTurnSeconds(int seconds) implements HostCommand {}

  record NameClass(String name) implements HostCommand {}

  /** Sets the puzzle of the next round; null while the host's file has faults. */
  record UsePuzzle(@Nullable Puzzle puzzle) implements HostCommand {}

  record Start() implements HostCommand {}

  record Pause() implements HostCommand {}

  record Resume() implements HostCommand {}

  /** Skips the open turn at this player's table or, with no player, at every table. */
  record Skip(@Nullable String player) implements HostCommand {}

  record End() implements HostCommand {}

  record Remove(String player) implements HostCommand {}

  /** Sends the class away, and makes way for the next. */
  record Clear() implements HostCommand {}
}
