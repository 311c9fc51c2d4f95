/** The console client, for embedding. Supported API; the packages below this one are not. */
@NullMarked
package crossword.client;

import org.jspecify.annotations.NullMarked;
