/** Internal. What rooms need remembered, and the interface that they write it to. */
@NullMarked
package crossword.server.journal;

import org.jspecify.annotations.NullMarked;
