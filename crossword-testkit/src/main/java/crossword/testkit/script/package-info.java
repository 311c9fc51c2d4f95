/** Internal. The script language: its steps, its parser, and how a message is matched. */
@NullMarked
package crossword.testkit.script;

import org.jspecify.annotations.NullMarked;
