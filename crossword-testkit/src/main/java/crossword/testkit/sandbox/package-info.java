/** Internal. Keeps a student's programs away from the files of whoever marks them. */
@NullMarked
package crossword.testkit.sandbox;

import org.jspecify.annotations.NullMarked;
