/** Internal. The frames that show a game, with no square that has not been earned. */
@NullMarked
package crossword.server.view;

import org.jspecify.annotations.NullMarked;
