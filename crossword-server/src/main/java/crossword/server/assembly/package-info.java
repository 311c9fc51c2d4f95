/** Internal. Puts the parts of a server together. */
@NullMarked
package crossword.server.assembly;

import org.jspecify.annotations.NullMarked;
