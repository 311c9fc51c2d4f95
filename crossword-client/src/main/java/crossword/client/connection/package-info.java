/**
 * Internal. The connection to the server, getting it back after a drop, and the events that it
 * hands to the console thread.
 */
@NullMarked
package crossword.client.connection;

import org.jspecify.annotations.NullMarked;
