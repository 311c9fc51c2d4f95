package crossword.server.room;

import crossword.runtime.log.Log;
import crossword.server.journal.Journal;
import io.netty.util.concurrent.EventExecutor;
import java.time.InstantSource;
import java.util.function.Supplier;

/**
 * What a server gives each of its rooms. Tests put in loops and a clock that run in virtual time.
 *
 * @param loops hands out an event loop for each new room
 */
public record RoomContext(
    Supplier<EventExecutor> loops, InstantSource clock, Journal journal, Log log) {
  RoomContext withLogPrefix(String prefix) {
    return new RoomContext(loops, clock, journal, log.prefixed(prefix));
  }
}
