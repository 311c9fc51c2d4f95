/** Internal. The full-screen client. */
@NullMarked
package crossword.client.screen;

import org.jspecify.annotations.NullMarked;
