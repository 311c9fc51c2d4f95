/**
 * Internal. The course: its stages and starters, and the testing and marking of a student's work.
 */
@NullMarked
package crossword.testkit.course;

import org.jspecify.annotations.NullMarked;
