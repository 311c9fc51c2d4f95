/** Internal. Who sits where and whose turn it is. Each room runs on one event loop. */
@NullMarked
package crossword.server.room;

import org.jspecify.annotations.NullMarked;
