package crossword.testkit.script;

import java.time.Duration;

/** One line of a conversation. {@code who} is the name of a client, or empty. */
public record Step(int line, String who, Verb verb, String text, int count) {
  /** What a step does. Those that can fail are the script's expectations. */
  public enum Verb {
    CONNECT(false),
    USE(false),
    SEND(false),
    PART(false),
    REST(false),
    RAW(false),
    CLOSE(false),
    WAIT(false),
    HOST(false),
    TYPE(false),
    NEXT(true),
    EVENTUALLY(true),
    QUIET(true),
    CLOSED(true),
    EVENTUALLY_CLOSED(true),
    SHOWS(true);

    final boolean expects;

    Verb(boolean expects) {
      this.expects = expects;
    }
  }

  /** Returns how long a {@code wait} lasts. */
  public Duration time() {
    return Duration.ofMillis(count);
  }
}
