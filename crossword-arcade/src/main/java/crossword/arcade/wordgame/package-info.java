/** Internal. Guess the word, letter by letter, on CRLF lines. */
@NullMarked
package crossword.arcade.wordgame;

import org.jspecify.annotations.NullMarked;
