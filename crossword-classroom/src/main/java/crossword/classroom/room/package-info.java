/** Internal. The hosted room, its class, and what the host can tell it to do. */
@NullMarked
package crossword.classroom.room;

import org.jspecify.annotations.NullMarked;
