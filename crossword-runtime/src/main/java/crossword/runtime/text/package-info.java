/** Internal. Text that is safe to show, secrets, and whether a terminal is there. */
@NullMarked
package crossword.runtime.text;

import org.jspecify.annotations.NullMarked;
