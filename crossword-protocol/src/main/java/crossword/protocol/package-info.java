/** The frames of the crossword protocol, their JSON form and the framings. Supported API. */
@NullMarked
package crossword.protocol;

import org.jspecify.annotations.NullMarked;
