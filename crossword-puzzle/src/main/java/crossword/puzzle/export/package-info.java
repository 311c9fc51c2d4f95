/** Internal. A puzzle as a worksheet, homework, an ipuz file or a numbered CSV. */
@NullMarked
package crossword.puzzle.export;

import org.jspecify.annotations.NullMarked;
