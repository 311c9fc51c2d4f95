/** Internal. From a file or a folder of files to a playable puzzle. */
@NullMarked
package crossword.puzzle.library;

import org.jspecify.annotations.NullMarked;
