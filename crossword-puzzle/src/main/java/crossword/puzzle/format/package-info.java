/** Internal. From a file's bytes to a draft, whatever the file is called. */
@NullMarked
package crossword.puzzle.format;

import org.jspecify.annotations.NullMarked;
