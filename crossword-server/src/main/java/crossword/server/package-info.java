/** The crossword server, for embedding. Supported API; the packages below this one are not. */
@NullMarked
package crossword.server;

import org.jspecify.annotations.NullMarked;
