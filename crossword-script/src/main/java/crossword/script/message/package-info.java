/** Internal. A decoder's messages, in a form that can be compared. */
@NullMarked
package crossword.script.message;

import org.jspecify.annotations.NullMarked;
