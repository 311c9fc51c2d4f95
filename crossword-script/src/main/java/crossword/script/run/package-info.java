/** Internal. Performs a script's steps, whole and then cut. */
@NullMarked
package crossword.script.run;

import org.jspecify.annotations.NullMarked;
