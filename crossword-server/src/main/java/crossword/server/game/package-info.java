/** Internal. The rules: immutable, with no threads, clocks or input and output. */
@NullMarked
package crossword.server.game;

import org.jspecify.annotations.NullMarked;
