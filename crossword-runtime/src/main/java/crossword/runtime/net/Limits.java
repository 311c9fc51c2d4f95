package crossword.runtime.net;

import crossword.runtime.text.SafeText;
import java.time.Duration;
import java.util.Optional;

/** How much one client may ask of a server. */
public final class Limits {

  public static final int UNREAD_BYTES = 4 * 1024 * 1024;
  public static final int NAME_CHARACTERS = 32;
  public static final int GUESS_CHARACTERS = 200;
  public static final int FRAMES_A_SECOND = 50;
  public static final int CONNECTIONS = 20_000;
  public static final Duration TO_JOIN = Duration.ofMinutes(2);
  public static final Duration BETWEEN_PINGS = Duration.ofSeconds(15);

  private Limits() {}

  /** Returns what is wrong with a player's name, if anything. */
  public static Optional<String> nameFault(String name) {
    if (name.codePointCount(0, name.length()) > NAME_CHARACTERS) {
      return Optional.of("A name may have " + NAME_CHARACTERS + " characters at most.");
    }
    if (name.isBlank()) {
      return Optional.of("A name cannot be empty.");
    }
    return SafeText.of(name).equals(name)
        ? Optional.empty()
        : Optional.of("A name cannot hold control characters.");
  }
}
