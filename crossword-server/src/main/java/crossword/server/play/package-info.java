/**
 * Internal. Running one game: whose turn it is, and who gets to end that turn. It knows no room.
 */
@NullMarked
package crossword.server.play;

import org.jspecify.annotations.NullMarked;
