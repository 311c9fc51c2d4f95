/** A solution to every stage of the course. */
@NullMarked
package course;

import org.jspecify.annotations.NullMarked;
