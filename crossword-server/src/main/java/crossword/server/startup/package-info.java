/** Internal. Puts the parts of a server together, on real or virtual time. */
@NullMarked
package crossword.server.startup;

import org.jspecify.annotations.NullMarked;
