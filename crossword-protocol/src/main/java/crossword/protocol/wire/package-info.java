/** Internal. The framers, which find where each message ends in a stream of bytes. */
@NullMarked
package crossword.protocol.wire;

import org.jspecify.annotations.NullMarked;
