package crossword.script.language;

import java.time.Duration;

/**
 * One line of a conversation.
 *
 * @param source the line as it was written
 * @param who the name of a client, or empty
 * @param count how many times, how many bytes or how many milliseconds, as the verb has it
 */
public record Step(int line, String source, String who, Verb verb, String text, int count) {
  /** What the runner does, whether it plays the clients or the server. */
  public enum Verb {
    CONNECT,
    SEND,
    PART,
    REST,
    SEND_RAW,
    SEND_HEX,
    CLOSE,
    RESET,
    HALF_CLOSE,
    STOP_READING,
    READ,
    WAIT,
    HOST,
    CALL,
    TYPE,
    NEXT,
    EVENTUALLY,
    NEXT_RAW,
    NEXT_HEX,
    QUIET,
    NEVER_SEES,
    CLOSED,
    EVENTUALLY_CLOSED,
    SHOWS;

    public boolean sends() {
      return switch (this) {
        case SEND, PART, REST, SEND_RAW, SEND_HEX -> true;
        default -> false;
      };
    }

    boolean expects() {
      return switch (this) {
        case NEXT,
            EVENTUALLY,
            NEXT_RAW,
            NEXT_HEX,
            QUIET,
            NEVER_SEES,
            CLOSED,
            EVENTUALLY_CLOSED,
            SHOWS ->
            true;
        default -> false;
      };
    }
  }

  /** Returns how long a {@code wait} lasts. */
  public Duration time() {
    return Duration.ofMillis(count);
  }
}
