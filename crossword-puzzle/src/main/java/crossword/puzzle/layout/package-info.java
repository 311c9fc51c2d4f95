/** Internal. From answers to a legal board. */
@NullMarked
package crossword.puzzle.layout;

import org.jspecify.annotations.NullMarked;
