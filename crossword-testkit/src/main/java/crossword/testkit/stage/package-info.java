/** Internal. Runs scripts against this project's games, in virtual time or as live programs. */
@NullMarked
package crossword.testkit.stage;

import org.jspecify.annotations.NullMarked;
