/** Internal. Talks to real programs over real sockets. */
@NullMarked
package crossword.script.live;

import org.jspecify.annotations.NullMarked;
