/** Internal. Tic-tac-toe on N3TP lines. */
@NullMarked
package crossword.arcade.tictactoe;

import org.jspecify.annotations.NullMarked;
