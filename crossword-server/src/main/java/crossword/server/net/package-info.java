/** Internal. The server's pipeline: one small handler for each state of a session. */
@NullMarked
package crossword.server.net;

import org.jspecify.annotations.NullMarked;
