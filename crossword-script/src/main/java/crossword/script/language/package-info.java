/** Internal. The script language: its steps, its parser, and how messages and bytes are matched. */
@NullMarked
package crossword.script.language;

import org.jspecify.annotations.NullMarked;
