package crossword.script.live;

import java.time.Duration;

/**
 * How long to wait for a program. One that is using the processor may only be slow, because the
 * machine is loaded, so it can be given longer than one that is doing nothing.
 */
public record Patience(Duration whileIdle, Duration whileBusy) {
  public static Patience fixed(Duration time) {
    return new Patience(time, time);
  }
}
