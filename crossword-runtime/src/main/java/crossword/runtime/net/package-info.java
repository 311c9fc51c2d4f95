/** Internal. Listening and connecting, and the limits on what one client may ask. */
@NullMarked
package crossword.runtime.net;

import org.jspecify.annotations.NullMarked;
