/** Internal. A round: its seating, its matches, and the one ranking of its result. */
@NullMarked
package crossword.classroom.round;

import org.jspecify.annotations.NullMarked;
