/** Internal. What every server here shares: the listener, its limits and the log. */
@NullMarked
package crossword.protocol.wire;

import org.jspecify.annotations.NullMarked;
