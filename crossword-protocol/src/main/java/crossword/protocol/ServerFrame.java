package crossword.protocol;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the server may send. A null component is a field that is left out. */
public sealed interface ServerFrame extends Frame {

  /** Asks the first player of a game how many will play, or tells everyone whose turn it is. */
  @JsonTypeName("PROMPT")
  record Prompt(
      String ask,
      @Nullable Integer min,
      @Nullable Integer max,
      @Nullable Integer player,
      @Nullable Integer turn,
      @Nullable Integer seconds)
      implements ServerFrame {

    /** Returns the question for whoever opens a game. */
    public static Prompt players(int max) {
      return new Prompt("players", 1, max, null, null, null);
    }

    /** Returns the announcement of a turn. */
    public static Prompt guess(int player, int turn, @Nullable Integer seconds) {
      return new Prompt("guess", null, null, player, turn, seconds);
    }
  }

  /**
   * Who has which seat. {@code you} and {@code token} are the receiver's own.
   *
   * @param invite true if friends need this room's code: it is private, or one of several
   * @param moved the latest turn in which the receiver made a move, for one who missed its answer
   * @param mode "together", "race", "tables" or "teams" in a hosted game
   * @param round the hosted round that this table plays
   * @param team the name of this table, if tables play together against each other
   * @param hints false if the host has switched them off
   * @param game in a rematch, which game of these players it is: 2, 3 and so on
   * @param secondsLeft how long a rematch still waits for its players
   */
  @JsonTypeName("LOBBY")
  record Lobby(
      String room,
      @Nullable Integer you,
      @Nullable String token,
      @Nullable Integer needed,
      List<Seat> players,
      @Nullable Boolean invite,
      @Nullable String mode,
      @Nullable Integer moved,
      @Nullable Integer round,
      @Nullable String team,
      @Nullable Boolean hints,
      @Nullable Integer game,
      @Nullable Integer secondsLeft)
      implements ServerFrame {
    /** Returns this LOBBY as it goes to the player of one seat. */
    public Lobby forSeat(int seat, @Nullable String ownToken, @Nullable Integer ownMove) {
      return new Lobby(
          room,
          seat,
          ownToken,
          needed,
          players,
          invite,
          mode,
          ownMove,
          round,
          team,
          hints,
          game,
          secondsLeft);
    }

    /**
     * One seat of the roster. A team's seat lists its members.
     *
     * @param left true if its player has given it up, and so is not just away
     */
    public record Seat(
        int player,
        String name,
        boolean connected,
        int correct,
        @Nullable String address,
        @Nullable List<String> members,
        @Nullable Boolean left) {}
  }

  /** The grid and the questions. A square is null (none), empty (open) or its upper-case text. */
  @JsonTypeName("BOARD")
  record Board(
      @Nullable String title,
      @Nullable String credit,
      @Nullable String note,
      int width,
      int height,
      List<List<@Nullable String>> cells,
      List<Clue> entries,
      @Nullable Boolean rtl,
      @Nullable List<List<Integer>> circles,
      @Nullable String keys,
      @Nullable Boolean digits)
      implements ServerFrame {
    /** Returns whether column 0 is drawn at the right. */
    public boolean mirrored() {
      return Boolean.TRUE.equals(rtl);
    }

    /** One entry, without its answer. */
    public record Clue(
        int number,
        Direction direction,
        int row,
        int column,
        int length,
        String question,
        @Nullable String pattern,
        @Nullable Integer solvedBy,
        @Nullable Boolean closed,
        @Nullable Integer letterCount,
        @Nullable List<Integer> otherLengths) {
      /** Returns whether the entry can still be guessed. */
      public boolean open() {
        return solvedBy == null && !Boolean.TRUE.equals(closed);
      }
    }
  }

  /**
   * A guess and its verdict.
   *
   * @param points what a right guess earned, in a hosted game
   * @param near how a wrong guess there was nearly right: {@code accent}, {@code one_letter} or
   *     {@code length}
   */
  @JsonTypeName("RESULT")
  record Result(
      int player,
      int turn,
      Direction direction,
      int number,
      String answer,
      boolean correct,
      @Nullable List<String> letters,
      @Nullable Integer points,
      @Nullable String near)
      implements ServerFrame {}

  /** What a hint showed. A letter is empty where its square is still hidden. */
  @JsonTypeName("REVEAL")
  record Reveal(
      int player, int turn, Direction direction, int number, List<String> letters, boolean closed)
      implements ServerFrame {}

  /** A turn that ended with no move: {@code timeout}, {@code left} or {@code skipped}. */
  @JsonTypeName("PASS")
  record Pass(int player, int turn, String reason) implements ServerFrame {}

  /** The host stopped or restarted play. */
  @JsonTypeName("PAUSE")
  record Pause(boolean paused) implements ServerFrame {}

  /** The end of a game. The connection closes unless {@code more} is true. */
  @JsonTypeName("SCORE")
  record Score(List<Line> scores, List<Integer> winners, @Nullable Boolean more)
      implements ServerFrame {

    /** One seat's points. After a rematch, {@code total} adds those of the earlier games. */
    public record Line(int player, String name, int correct, @Nullable Integer total) {}
  }

  /**
   * A refusal; see {@link ErrorCode}. {@code saved} is true if the server is stopping but has
   * stored the game, so that the player can come back to it. {@code example} is a first frame to
   * copy.
   */
  @JsonTypeName("ERROR")
  record Problem(
      String code,
      String message,
      @Nullable Boolean fatal,
      @Nullable Boolean saved,
      ClientFrame.@Nullable Join example)
      implements ServerFrame {

    /** Returns whether the connection closes after this frame. */
    public boolean closes() {
      return Boolean.TRUE.equals(fatal);
    }
  }

  /**
   * How a hosted round stands, over all its tables.
   *
   * @param rank the receiver's own
   * @param of how many are ranked
   * @param over true once the round has ended
   * @param winners comes with {@code over}: the names of those who won, or none if nobody scored
   * @param points the receiver's own, as they count for {@code rank}
   * @param secondsLeft on the round's clock, if it has one
   * @param paused true while the host has stopped the round and its clock
   */
  @JsonTypeName("STANDINGS")
  record Standings(
      @Nullable Integer rank,
      int of,
      List<Leader> leaders,
      @Nullable Boolean over,
      @Nullable List<String> winners,
      @Nullable Integer points,
      @Nullable Integer secondsLeft,
      @Nullable Boolean paused)
      implements ServerFrame {
    /** One player or team. {@code seconds} runs from the start to its latest point. */
    public record Leader(
        int rank, String name, int correct, int hints, int seconds, @Nullable Integer points) {}
  }

  /** The receiver's words to learn, once a hosted round is over for everyone. */
  @JsonTypeName("REVIEW")
  record Review(List<Word> entries) implements ServerFrame {
    /** An entry that they did not solve unaided at the first try, and what they typed for it. */
    public record Word(int number, Direction direction, String answer, List<String> guesses) {}
  }

  /** The answer to PING, with its {@code echo}. */
  @JsonTypeName("PONG")
  record Pong(@Nullable String echo) implements ServerFrame {}
}
