/**
 * Internal. What a script needs of the place where it runs, and the record of what happened there.
 */
@NullMarked
package crossword.script.stage;

import org.jspecify.annotations.NullMarked;
