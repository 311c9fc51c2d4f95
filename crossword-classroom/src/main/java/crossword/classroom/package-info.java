/** Internal. The server of {@code host}, put together. */
@NullMarked
package crossword.classroom;

import org.jspecify.annotations.NullMarked;
