/**
 * Internal. What every room is made of: connections, players, a table, the outbox, a loop and
 * timers.
 */
@NullMarked
package crossword.server.seat;

import org.jspecify.annotations.NullMarked;
