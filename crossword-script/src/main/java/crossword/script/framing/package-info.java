/** Internal. The runner's own side of HTTP, WebSocket and TLS. Each needs that part of Netty. */
@NullMarked
package crossword.script.framing;

import org.jspecify.annotations.NullMarked;
