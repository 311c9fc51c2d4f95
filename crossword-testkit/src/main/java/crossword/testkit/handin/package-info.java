/** Internal. Students' work as a course's site gives it out, and the sheet that goes back. */
@NullMarked
package crossword.testkit.handin;

import org.jspecify.annotations.NullMarked;
