/** Internal. The command line: one class for each command. */
@NullMarked
package crossword.cli;

import org.jspecify.annotations.NullMarked;
