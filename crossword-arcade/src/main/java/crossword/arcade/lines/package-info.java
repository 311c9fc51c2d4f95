/** Internal. The pipeline that the two games on text lines share. */
@NullMarked
package crossword.arcade.lines;

import org.jspecify.annotations.NullMarked;
