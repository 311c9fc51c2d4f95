package crossword.server.room;

import crossword.puzzle.Puzzle;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * The flags of {@code serve} that its rooms obey, and where they get their puzzles.
 *
 * @param turnSeconds 0 for no limit
 * @param puzzles picks a puzzle on another thread; the message of a failure is shown to the player
 */
public record OpenRoomSettings(
    int maxRooms, int maxPlayers, int turnSeconds, Supplier<CompletableFuture<Puzzle>> puzzles) {}
