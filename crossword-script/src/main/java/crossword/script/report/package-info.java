/** Internal. Shows a conversation, as text and as a ladder diagram. */
@NullMarked
package crossword.script.report;

import org.jspecify.annotations.NullMarked;
