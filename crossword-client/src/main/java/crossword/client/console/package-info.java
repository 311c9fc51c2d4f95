/** Internal. The line-by-line console: what it prints and what it asks. */
@NullMarked
package crossword.client.console;

import org.jspecify.annotations.NullMarked;
