package crossword.server.journal;

import org.jspecify.annotations.Nullable;

/**
 * What a room needs to give a player their seat back after a restart.
 *
 * @param left whether they gave the seat up for good
 * @param game 0 until they have a seat at a game, and so is {@code seat}
 */
public record StoredPlayer(
    @Nullable String name, String tokenHash, String address, boolean left, long game, int seat) {}
