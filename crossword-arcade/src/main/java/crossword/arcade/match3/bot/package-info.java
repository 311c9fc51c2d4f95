/** Internal. A contestant: a packed engine, a beam search and a connection. */
@NullMarked
package crossword.arcade.match3.bot;

import org.jspecify.annotations.NullMarked;
