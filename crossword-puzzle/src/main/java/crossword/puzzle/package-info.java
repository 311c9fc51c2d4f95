/** Internal. A puzzle and its parts, as immutable values. */
@NullMarked
package crossword.puzzle;

import org.jspecify.annotations.NullMarked;
