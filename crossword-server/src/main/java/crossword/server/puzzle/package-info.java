/** Internal. A puzzle and its parts, as immutable values. */
@NullMarked
package crossword.server.puzzle;

import org.jspecify.annotations.NullMarked;
