package crossword.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;

/** What a client may send. A null component is a field that is left out. */
public sealed interface ClientFrame extends Frame {

  /**
   * Takes a seat, takes one back ({@code token}), watches, or answers the players prompt.
   *
   * @param privateRoom true opens a new room that only its code enters
   * @param again with the token of a game that is over: whether to play a rematch
   */
  @JsonTypeName("JOIN")
  record Join(
      @Nullable String name,
      @Nullable Integer players,
      @Nullable String room,
      @Nullable String token,
      @Nullable Boolean watch,
      @Nullable Boolean deltas,
      @Nullable Integer version,
      @JsonProperty("private") @Nullable Boolean privateRoom,
      @Nullable Boolean again)
      implements ClientFrame {

    /** Creates a JOIN that asks for no private room and no rematch. */
    public Join(
        @Nullable String name,
        @Nullable Integer players,
        @Nullable String room,
        @Nullable String token,
        @Nullable Boolean watch,
        @Nullable Boolean deltas,
        @Nullable Integer version) {
      this(name, players, room, token, watch, deltas, version, null, null);
    }

    /** Returns a JOIN for whichever game is filling. */
    public static Join as(@Nullable String name, @Nullable Integer players) {
      return new Join(name, players, null, null, null, null, null);
    }

    /** Returns a JOIN that takes a seat back. */
    public static Join returning(String token) {
      return new Join(null, null, null, token, null, null, null);
    }

    /** Returns a JOIN that accepts or declines a rematch of the game that this token played. */
    public static Join rematch(String token, boolean wanted) {
      return new Join(null, null, null, token, null, null, null, null, wanted);
    }
  }

  /**
   * Answers an entry. With {@code turn}, a guess that is sent twice counts once. With {@code
   * round}, it is never played in a later round of a hosted game.
   */
  @JsonTypeName("GUESS")
  record Guess(
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL) Direction direction,
      @JsonProperty(required = true) int number,
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL) String answer,
      @Nullable Integer turn,
      @Nullable Integer round)
      implements ClientFrame {
    /** Creates a guess that names no round. */
    public Guess(Direction direction, int number, String answer, @Nullable Integer turn) {
      this(direction, number, answer, turn, null);
    }
  }

  /** Spends the turn to show one more square of an entry. */
  @JsonTypeName("HINT")
  record Hint(
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL) Direction direction,
      @JsonProperty(required = true) int number,
      @Nullable Integer turn,
      @Nullable Integer round)
      implements ClientFrame {
    /** Creates a request that names no round. */
    public Hint(Direction direction, int number, @Nullable Integer turn) {
      this(direction, number, turn, null);
    }
  }

  /** Gives up the seat. */
  @JsonTypeName("LEAVE")
  record Leave() implements ClientFrame {}

  /**
   * Asks for a PONG with the same {@code echo}, and promises some frame every 15 seconds from now
   * on.
   */
  @JsonTypeName("PING")
  record Ping(@Nullable String echo) implements ClientFrame {
    /** Creates a PING with no echo. */
    public Ping() {
      this(null);
    }
  }
}
