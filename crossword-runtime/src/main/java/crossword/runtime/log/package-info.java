/** Internal. What a server prints. */
@NullMarked
package crossword.runtime.log;

import org.jspecify.annotations.NullMarked;
