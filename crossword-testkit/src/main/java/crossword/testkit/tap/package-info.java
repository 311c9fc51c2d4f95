/** Internal. A proxy that shows reads and frames, and can record them as a script. */
@NullMarked
package crossword.testkit.tap;

import org.jspecify.annotations.NullMarked;
