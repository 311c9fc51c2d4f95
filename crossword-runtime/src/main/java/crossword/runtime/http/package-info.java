/** Internal. Just enough HTTP to serve pages, and to hand a connection over to WebSocket. */
@NullMarked
package crossword.runtime.http;

import org.jspecify.annotations.NullMarked;
