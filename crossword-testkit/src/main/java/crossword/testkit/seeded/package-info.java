/** Internal. The course's scripts and puzzles, as a seed makes or varies them. */
@NullMarked
package crossword.testkit.seeded;

import org.jspecify.annotations.NullMarked;
