/**
 * Internal. The search for a way of dividing the input into reads that changes what a pipeline
 * does.
 */
@NullMarked
package crossword.script.split;

import org.jspecify.annotations.NullMarked;
