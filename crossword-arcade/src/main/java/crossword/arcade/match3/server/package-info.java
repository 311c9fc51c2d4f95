/** Internal. The contest's server and scoreboard. */
@NullMarked
package crossword.arcade.match3.server;

import org.jspecify.annotations.NullMarked;
