/** Internal. How scripts start a game with no socket and no real time. */
@NullMarked
package crossword.runtime.virtual;

import org.jspecify.annotations.NullMarked;
