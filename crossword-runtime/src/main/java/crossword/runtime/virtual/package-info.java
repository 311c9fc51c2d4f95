/** Internal. Running a server with no socket and no real time, for scripts and tests. */
@NullMarked
package crossword.runtime.virtual;

import org.jspecify.annotations.NullMarked;
