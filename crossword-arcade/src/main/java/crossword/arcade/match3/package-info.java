/** Internal. The match-3 contest: its rules and its messages. */
@NullMarked
package crossword.arcade.match3;

import org.jspecify.annotations.NullMarked;
