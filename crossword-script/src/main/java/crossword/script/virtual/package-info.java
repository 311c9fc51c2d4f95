/** Internal. Runs a pipeline with no socket, no thread and no real time. */
@NullMarked
package crossword.script.virtual;

import org.jspecify.annotations.NullMarked;
