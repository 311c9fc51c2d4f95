/** Internal. A proxy that shows reads and frames. */
@NullMarked
package crossword.testkit.tap;

import org.jspecify.annotations.NullMarked;
