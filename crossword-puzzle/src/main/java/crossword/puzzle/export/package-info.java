/** Internal. A puzzle as a worksheet, an ipuz file or a numbered CSV. */
@NullMarked
package crossword.puzzle.export;

import org.jspecify.annotations.NullMarked;
