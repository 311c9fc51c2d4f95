/** Internal. Stored rounds as lines and as spreadsheets. */
@NullMarked
package crossword.classroom.report;

import org.jspecify.annotations.NullMarked;
