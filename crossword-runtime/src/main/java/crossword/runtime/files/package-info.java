/** Internal. The data file, files in the jar, and plain words for what goes wrong with files. */
@NullMarked
package crossword.runtime.files;

import org.jspecify.annotations.NullMarked;
