/** Internal. Where a script is performed: in virtual time, or on sockets with a live program. */
@NullMarked
package crossword.testkit.stage;

import org.jspecify.annotations.NullMarked;
