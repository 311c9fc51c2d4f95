package crossword.classroom.room;

import crossword.classroom.round.Mode;
import crossword.puzzle.Puzzle;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a host can tell the room to do. */
public sealed interface HostCommand {
  record SetMode(Mode mode) implements HostCommand {}

  record SetTeams(int count) implements HostCommand {}

  /** 0 for no limit. */
  record SetTurnSeconds(int seconds) implements HostCommand {}

  /** Sets the players to a board, in together; 0 for everyone. */
  record SetGroup(int size) implements HostCommand {}

  /** Sets the round's clock; 0 for none. A running round gets this long from now. */
  record SetMinutes(int minutes) implements HostCommand {}

  record AllowHints(boolean allowed) implements HostCommand {}

  /** Has the turn pass after every move, or only after a miss. */
  record SetRotating(boolean rotating) implements HostCommand {}

  /** Keeps newcomers out. */
  record Lock(boolean locked) implements HostCommand {}

  /** Shuffles the groups of the next round. */
  record Regroup(long seed) implements HostCommand {}

  /** Puts a player into a group of the next round, counted from 1. */
  record Move(String player, int group) implements HostCommand {}

  /**
   * Names the class that plays next. If the present one has finished a round, that is a new class.
   */
  record NameClass(String name) implements HostCommand {}

  /** Corrects the name of any class, in all its results. */
  record RenameClass(long id, String name) implements HostCommand {}

  /** Sets the puzzle of the next round; null if the host has none. */
  record UsePuzzle(@Nullable Puzzle puzzle) implements HostCommand {}

  /**
   * From now on rounds start with nobody at the page.
   *
   * @param players how many the first round waits for
   * @param first its puzzle, or null for one of {@code puzzles}
   * @param puzzles picks a puzzle, given the fingerprints of those that were played
   */
  record StartByItself(
      int players,
      @Nullable Puzzle first,
      Function<List<Integer>, CompletableFuture<Puzzle>> puzzles)
      implements HostCommand {}

  /** Clears the room, unless its class has played in the last ten minutes. */
  record ClearIfOld() implements HostCommand {}

  record Start() implements HostCommand {}

  record Pause() implements HostCommand {}

  record Resume() implements HostCommand {}

  /** Skips the open turn at this player's table or, with no player, at every table. */
  record Skip(@Nullable String player) implements HostCommand {}

  record End() implements HostCommand {}

  record Remove(String player) implements HostCommand {}

  /**
   * Undoes a removal. The player may join again, and gets their result back if the round still
   * runs.
   */
  record Restore(String player) implements HostCommand {}

  /**
   * Gives a player's seat to the next client that joins under their name, such as their new phone.
   * With false it takes that back.
   */
  record Release(String player, boolean released) implements HostCommand {}

  /** Erases a class's records. The current class is sent away first. */
  record DeleteClass(long id) implements HostCommand {}

  /** Sends the class away, and makes way for the next. */
  record Clear() implements HostCommand {}
}
