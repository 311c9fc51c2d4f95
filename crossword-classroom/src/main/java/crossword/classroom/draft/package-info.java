/** Internal. The puzzle that a host is getting ready. */
@NullMarked
package crossword.classroom.draft;

import org.jspecify.annotations.NullMarked;
