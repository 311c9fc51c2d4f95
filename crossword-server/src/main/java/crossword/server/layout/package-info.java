/** Internal. From answers to a legal board. */
@NullMarked
package crossword.server.layout;

import org.jspecify.annotations.NullMarked;
