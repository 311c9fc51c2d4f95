package crossword.server.room;

import crossword.runtime.log.Log;
import crossword.server.journal.Journal;
import io.netty.util.concurrent.EventExecutor;
import java.time.InstantSource;
import java.util.function.Supplier;

/**
 * What all of a server's rooms share.
 *
 * @param loops hands each new room its event loop, which is also its timer
 * @param turnSeconds 0 for no limit
 */
public record House(
    Supplier<EventExecutor> loops,
    InstantSource clock,
    Journal journal,
    Log log,
    int maxRooms,
    int maxPlayers,
    int turnSeconds) {}
